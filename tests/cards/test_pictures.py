from io import BytesIO

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from msgspec.structs import replace
from PIL import ExifTags, Image

from cards.faces.pictures import MOST_MEGABYTES, picture_url, store_upload, subjects
from cards.faces.uploads import LONGEST_SIDE
from tests.cards.test_faces import SQUIRREL

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def folder(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    return tmp_path / "cards"


def saved(picture, kind="PNG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file


@pytest.mark.parametrize("name", ["chipmunk", "crossed-swords", "mermaid", "piñata", "keycap-#"])
def test_a_subject_is_served_to_be_kept(client, name):
    response = client.get(picture_url(replace(SQUIRREL, picture=name)))
    assert response.content == subjects()[name].read_bytes()
    assert response["Content-Type"] == "image/svg+xml"
    assert "immutable" in response["Cache-Control"]


def test_an_upload_takes_the_place_of_the_subject(client):
    upload = SimpleUploadedFile("a.png", saved(Image.new("RGB", (2000, 1000))).getvalue())
    response = client.get(picture_url(replace(SQUIRREL, upload=store_upload(upload))))
    picture = Image.open(BytesIO(response.content))
    assert (response["Content-Type"], picture.format, picture.size) == ("image/webp", "WEBP", (800, 400))


@pytest.mark.parametrize("path", ["subjects/nothing.svg", f"uploads/{'0' * 32}.webp", "uploads/notes.txt"])
def test_anything_else_is_not_found(client, folder, path):
    folder.mkdir()
    (folder / "notes.txt").write_text("Not a picture.")
    assert client.get(f"/pictures/{path}").status_code == 404


def test_an_unknown_subject_has_no_address():
    assert picture_url(replace(SQUIRREL, picture="nothing")) == ""


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("CMYK", "JPEG"), ("P", "GIF"), ("L", "PNG"), ("LA", "PNG"), ("RGB", "WEBP"), ("I;16", "PNG")],
)
def test_any_way_of_storing_grey_gives_grey(folder, mode, kind):
    grey = Image.new(mode, (8, 8), 128 * 257) if mode == "I;16" else Image.new("L", (8, 8), 128).convert(mode)
    with Image.open(folder / store_upload(saved(grey, kind))) as picture:
        assert picture.getpixel((4, 4))[:3] == pytest.approx((128, 128, 128), abs=4)


def test_transparency_is_kept(folder):
    with Image.open(folder / store_upload(saved(Image.new("RGBA", (8, 8))))) as picture:
        assert picture.getpixel((0, 0))[3] == 0


def test_a_photograph_is_turned_upright_and_loses_its_notes(folder):
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "Photographer"})
    path = folder / store_upload(saved(Image.new("RGB", (40, 20)), "JPEG", exif=exif))
    with Image.open(path) as picture:
        assert picture.size == (20, 40)
    assert b"Photographer" not in path.read_bytes()


def test_a_stored_picture_is_never_overwritten(folder):
    file = saved(Image.new("RGB", (8, 8)))
    path = folder / store_upload(file)
    path.write_bytes(b"first")
    assert folder / store_upload(file) == path
    assert [stored.read_bytes() for stored in folder.iterdir()] == [b"first"]


REFUSED = {
    "empty": (lambda: b"", "not a PNG"),
    "drawing": (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a PNG"),
    "cut short": (lambda: saved(Image.linear_gradient("L")).getvalue()[:200], "damaged"),
    "heavy": (lambda: bytes(MOST_MEGABYTES * 2**20 + 1), f"up to {MOST_MEGABYTES} MB"),
    "wide": (lambda: saved(Image.new("1", (LONGEST_SIDE + 1, 1))).getvalue(), f"up to {LONGEST_SIDE} pixels"),
}


@pytest.mark.parametrize(("content", "message"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_the_cause_and_stores_nothing(folder, content, message):
    with pytest.raises(ValidationError, match=message):
        store_upload(BytesIO(content()))
    assert not folder.exists()
