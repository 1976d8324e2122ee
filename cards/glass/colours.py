"""The colours of the glass."""

# Each colour is given as it looks where the glass is thickest, on average, and thinnest.
COLOURS = {
    "red": ("#3d0414", "#c4142c", "#ff8a66"),
    "wine": ("#220418", "#7a1040", "#dc5580"),
    "pink": ("#7a1c4c", "#ec6f9c", "#ffe0e0"),
    "orange": ("#751a04", "#f2701a", "#ffdc78"),
    "amber": ("#3d1804", "#b0640c", "#ffc648"),
    "gold": ("#8a4406", "#f5b622", "#fffac4"),
    "lime": ("#1c4a0c", "#7cbf2a", "#f0ff9e"),
    "green": ("#03261c", "#12843e", "#9ae668"),
    "teal": ("#032a38", "#0c949a", "#9cf7dc"),
    "sky": ("#17488f", "#5cb4ee", "#ecfdff"),
    "blue": ("#08104a", "#1750c4", "#6cccff"),
    "navy": ("#060722", "#1c2470", "#5672d4"),
    "violet": ("#1a0840", "#6528b4", "#d088f5"),
    "black": ("#08060e", "#2c2840", "#767296"),
    "grey": ("#26242c", "#84828c", "#e4e2e0"),
    "steel": ("#26344f", "#92abc4", "#ffffff"),
    "white": ("#948672", "#eee6d2", "#ffffff"),
    "brown": ("#24100a", "#7c4420", "#dc9c54"),
    "ginger": ("#4a1206", "#c24e18", "#ffac58"),
    "pale": ("#8a7c9c", "#e6dce4", "#ffffff"),
    "fair": ("#ac5c44", "#f4c4a0", "#fff6e0"),
    "tan": ("#78381c", "#d8975c", "#ffe2ac"),
    "bronze": ("#4c2010", "#ac6a3c", "#f0b880"),
    "ebony": ("#2c120c", "#7e4a30", "#c88c60"),
}


def shade(colour: str, tone: int) -> str:
    """Return a tone of a colour in hexadecimal. Tones run from -4, the darkest, to 4, the lightest."""
    dark, middle, light = (bytes.fromhex(code[1:]) for code in COLOURS[colour])
    share = min(abs(tone), 4) / 4
    channels = zip(middle, light if tone > 0 else dark, strict=True)
    # One digit for each channel is fine enough for glass, and keeps the picture small.
    return "#" + "".join(f"{round((start + (end - start) * share) / 17):x}" for start, end in channels)
