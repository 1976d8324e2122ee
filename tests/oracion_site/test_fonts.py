from io import BytesIO

from fontTools.ttLib import TTFont


def test_a_font_keeps_the_letters_of_our_languages_and_its_licence(client):
    font = TTFont(BytesIO(client.get("/fonts/alegreya-sans.woff").content))
    assert set(map(ord, "Ôhr žluťoučký « cœur » −1…")) <= font.getBestCmap().keys()
    assert ord("Ж") not in font.getBestCmap()
    assert "Open Font License" in font["name"].getDebugName(13)


def test_an_unknown_font_is_not_found(db, client):
    assert client.get("/fonts/other.woff").status_code == 404
