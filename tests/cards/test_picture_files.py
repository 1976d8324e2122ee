import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from django.core.exceptions import ValidationError
from PIL import Image

from cards.faces.uploads import MOST_MEGAPIXELS, reduced_picture

FAULTS = Path(__file__).parents[1] / "inputs" / "faults"
# VmHWM is this program's own peak, whereas getrusage would count that of the tests' process too.
FOUR_UPLOADS_AT_ONCE = """
import re, sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
import django
django.setup()
from cards.faces.uploads import reduced_picture

def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]) // 1024

before = peak()
list(ThreadPoolExecutor(4).map(reduced_picture, [sys.stdin.buffer.read()] * 4))
print(peak() - before)
"""


def sample(name):
    return reduced_picture((FAULTS / name).read_bytes())


def saved(mode, size, kind, **options):
    file = BytesIO()
    Image.new(mode, size).save(file, kind, **options)
    return file.getvalue()


def test_colours_are_converted_to_srgb():
    assert sample("adobe-rgb.jpg").getpixel((32, 32)) == pytest.approx((21, 180, 58), abs=4)


def test_an_unusable_colour_profile_is_ignored():
    assert reduced_picture(saved("RGB", (8, 8), "JPEG", icc_profile=b"junk")).getpixel((0, 0)) == (0, 0, 0)


def test_a_phones_48_megapixels_are_taken_and_reduced():
    assert sample("48mp.jpg").size == (800, 600)


def test_a_photograph_with_a_mistyped_tag_is_turned_upright():
    assert sample("mistyped-exif.jpg").size == (20, 40)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_unreadable_notes_are_ignored(kind):
    assert reduced_picture(saved("RGB", (8, 4), kind, exif=b"Exif\0\0junk")).size == (8, 4)


def test_strips_leave_no_seams():
    file = BytesIO()
    Image.new("RGB", (3301, 1703), "white").save(file, "PNG")
    assert reduced_picture(file.getvalue()).getextrema() == ((255, 255),) * 3


@pytest.mark.parametrize(
    ("mode", "size", "kind", "options", "limit"),
    [
        ("1", (6001, 6000), "PNG", {}, 36),
        ("L", (4000, 2501), "WEBP", {"method": 0}, 10),
        ("CMYK", (5000, 3801), "JPEG", {"progressive": True}, 19),
    ],
)
def test_h25_too_many_pixels_are_refused_with_the_limit(mode, size, kind, options, limit):
    with pytest.raises(ValidationError, match=f"up to {limit} megapixels"):
        reduced_picture(saved(mode, size, kind, **options))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="The peak of memory is read from /proc.")
def test_h25_the_largest_pictures_at_once_take_under_200_mb():
    largest = saved("RGBA", (6000, MOST_MEGAPIXELS["PNG"] * 10**6 // 6000), "PNG", compress_level=1)
    command = [sys.executable, "-c", FOUR_UPLOADS_AT_ONCE]
    assert int(subprocess.run(command, input=largest, capture_output=True, check=True).stdout) < 200
