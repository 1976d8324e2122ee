from io import BytesIO

from django.templatetags.static import static
from fontTools.ttLib import TTFont


def test_a_font_keeps_the_letters_of_our_languages_and_its_licence(client):
    font = TTFont(BytesIO(client.get(static("latin/alegreya-sans.woff")).content))
    assert set(map(ord, "Ôhr žluťoučký « cœur » −1…")) <= font.getBestCmap().keys()
    assert ord("Ж") not in font.getBestCmap()
    assert "Open Font License" in font["name"].getDebugName(13)


def test_an_unknown_font_is_not_found(db, client):
    assert client.get(static("latin/other.woff")).status_code == 404
