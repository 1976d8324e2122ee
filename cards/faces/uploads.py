"""Decodes an uploaded picture into a small, upright one in sRGB, within about 200 MB of memory."""

import re
import struct
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from math import ceil

from django.core.exceptions import ValidationError
from PIL import ExifTags, Image, ImageCms, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

LONGEST_SIDE = 10_000
# A JPEG is reduced as it is decoded. Pillow holds a PNG or a GIF whole, and a WebP four times over.
MOST_MEGAPIXELS = {"JPEG": 80, "PNG": 36, "GIF": 36, "WEBP": 10}

_STORED_SIDE = 800  # Sharp on an enlarged card, on a screen of double density.
_STRIP_ROWS = 32
# A JPEG of several scans, as a progressive one is, is held whole at two bytes a sample.
_MOST_MEGASAMPLES = 76
_PARTIAL_SCAN = re.compile(rb"\xff\xda\x00[\x08\x0a]")  # The header of a scan of one or two channels.
# With one thread, uploads that arrive together take turns and use the same memory.
_DECODER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")


def reduced_picture(content: bytes) -> Image.Image:
    """Return the picture's pixels alone, without the camera's notes on where and when it was taken."""
    try:
        return _DECODER.submit(_decode, content).result()
    except Image.DecompressionBombError as error:
        raise _too_large(f"a side may have up to {LONGEST_SIDE} pixels") from error
    except (OSError, SyntaxError, ValueError) as error:
        raise ValidationError("This is not a PNG, JPEG, WebP or GIF picture, or it is damaged.") from error


def _decode(content: bytes) -> Image.Image:
    with Image.open(BytesIO(content), formats=list(MOST_MEGAPIXELS)) as picture:
        if max(picture.size) > LONGEST_SIDE:  # The size is known from the header, before anything is decoded.
            raise _too_large(f"a side may have up to {LONGEST_SIDE} pixels")
        if picture.width * picture.height > (most := _most_megapixels(picture, content)) * 10**6:
            raise _too_large(f"a file of its kind may have up to {most} megapixels")
        scale = min(1, _STORED_SIDE / max(picture.size))
        picture.draft(None, (ceil(picture.width * scale), ceil(picture.height * scale)))
        small = _in_srgb(_reduced(picture), picture.info.get("icc_profile"))
        small.info.clear()
        # Only the orientation is copied, since Pillow cannot write back a tag of the wrong type.
        with suppress(SyntaxError, struct.error):
            small.getexif()[ExifTags.Base.Orientation] = picture.getexif().get(ExifTags.Base.Orientation, 1)
        return ImageOps.exif_transpose(small)


def _too_large(limit: str) -> ValidationError:
    return ValidationError(f"This picture is too large: {limit}. Save a smaller copy.")


def _most_megapixels(picture: Image.Image, content: bytes) -> int:
    if not isinstance(picture, JpegImageFile):
        return MOST_MEGAPIXELS[picture.format or ""]
    if not (picture.info.get("progressive") or _PARTIAL_SCAN.search(content)):
        return MOST_MEGAPIXELS["JPEG"]
    samples = [max(1, across * down) for _, across, down, _ in picture.layer] or [1]
    return _MOST_MEGASAMPLES * max(samples) // sum(samples)


def _reduced(picture: Image.Image) -> Image.Image:
    """Reduce the picture a strip at a time, since converting or resizing it whole would copy it."""
    opaque_mode = picture.mode if picture.mode in ("L", "CMYK") else "RGB"  # As its colour profile expects.
    mode = "RGBA" if picture.has_transparency_data else opaque_mode
    factor = ceil(max(picture.size) / (2 * _STORED_SIDE))
    small = Image.new(mode, (ceil(picture.width / factor), ceil(picture.height / factor)))
    for top in range(0, picture.height, _STRIP_ROWS * factor):
        strip = picture.crop((0, top, picture.width, min(top + _STRIP_ROWS * factor, picture.height)))
        if strip.mode.startswith("I"):  # A plain conversion would clip 16-bit grey to white.
            strip = strip.point(lambda shade: shade / 257)
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    small.thumbnail((_STORED_SIDE, _STORED_SIDE))
    return small


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """Convert the colours by the picture's profile. Like a browser, ignore a profile that is unusable."""
    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode=mode) or picture
    return picture.convert(mode)
