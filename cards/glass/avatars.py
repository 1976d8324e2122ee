"""The part of the kit that avatars are made of. Any choice from it fits in a line."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random

from cards.glass.lines import PREFIX, Choice, Picture, parse
from cards.glass.parts import part, words

# What each feature may be. An empty word leaves the part out.
FEATURES = {
    "face": words("face"),
    "skin": ["pale", "fair", "tan", "bronze", "ebony", "lime", "sky", "red"],
    "mood": ["calm", "gentle", "smiling", "stern", "raging", "sly", "serene", "startled", "wicked"],
    "hair": ["", *words("hair")],
    "hair_colour": ["black", "brown", "ginger", "gold", "grey", "white", "pink", "blue"],
    "beard": ["", *words("beard")],
    "headgear": ["", *words("headgear")],
    "body": words("body"),
    "window": words("window"),
}

# Chance picks only friendly people. These lists never change, or everybody's default avatar would.
_BY_CHANCE = {
    "face": ("man", "woman", "woman", "child", "elder", "stout"),
    "skin": ("fair", "tan", "bronze", "ebony"),
    "mood": ("calm", "gentle", "smiling", "smiling", "sly", "serene"),
    "hair": ("cropped", "bobbed", "flowing", "curly", "braided", "wild", "bun", "locks"),
    "hair_colour": ("black", "black", "brown", "ginger", "gold", "white"),
    "beard": ("", "", "bearded", "goatee", "moustache"),
    "headgear": ("", "", "hood", "circlet", "laurel", "wizard-hat", "feathered-cap", "plumed-hat", "cap"),
    "body": ("tunic", "armour", "mail", "robe", "cloak", "gown", "motley", "doublet"),
    "window": ("sword-window", "staff-window", "cup-window", "bow-window", "coin-window"),
}


def avatar_line(features: Mapping[str, str]) -> str:
    """Write the line for a word of each of the `FEATURES`."""
    colours = {"face": features["skin"], "hair": features["hair_colour"], "beard": features["hair_colour"]}
    if features["hair"]:
        del colours["beard"]  # It takes the hair's colour by itself.
    slots = ("window", "body", "face", "mood", "hair", "beard", "headgear")
    choices = [Choice(features[slot], colours.get(slot, "")) for slot in slots if features[slot]]
    return str(parse(PREFIX + " ".join(map(str, ["halo", *choices]))))


def avatar_features(picture: Picture) -> dict[str, str]:
    """Read the features of a picture. One that an avatar cannot have becomes the first that it can."""
    chosen = {slot: choice for slot in FEATURES for choice in picture.in_slot(slot)}
    found = {slot: choice.word for slot, choice in chosen.items()}
    for feature, slot in (("skin", "face"), ("hair_colour", "beard"), ("hair_colour", "hair")):
        if choice := chosen.get(slot):
            found[feature] = choice.colour or part(choice.word).get("data-colour", "")
    return {
        name: found[name] if found.get(name) in allowed else allowed[0] for name, allowed in FEATURES.items()
    }


@lru_cache(maxsize=4096)
def default_avatar(user_id: int) -> str:
    """Return the line of the avatar that a user has until they compose one."""
    return avatar_line(random_features(Random(user_id)))


def random_features(chance: Random) -> dict[str, str]:
    # Python promises the same results in every version for `random`, but not for `choice`.
    features = {name: options[int(chance.random() * len(options))] for name, options in _BY_CHANCE.items()}
    return features | {"beard": ""} if features["face"] in ("woman", "child") else features
