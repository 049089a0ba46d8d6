"""Reads a logo that is a PNG or JPEG picture."""

import io
import struct

import numpy as np
from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin

from fabgen import limits
from fabgen.errors import InputError
from fabgen.notices import Notice

_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"


def is_bitmap(data: bytes) -> bool:
    return data.startswith((_PNG, _JPEG))


def read_bitmap(data: bytes, pixels_so_far: int = 0) -> Image.Image:
    """Returns the picture upright and in RGBA. `pixels_so_far` counts those of the same logo's other pictures."""
    # Image.open would warn or raise at a limit of its own, before ours is tested.
    reader = PngImagePlugin.PngImageFile if data.startswith(_PNG) else JpegImagePlugin.JpegImageFile
    try:
        picture = reader(io.BytesIO(data))
        if pixels_so_far + picture.width * picture.height > limits.LOGO_PIXELS:
            template = "it has more than the limit of {limit:,} pixels. Scale it down to about 1,000 across."
            raise InputError(Notice("logo-too-many-pixels", template, limit=limits.LOGO_PIXELS))
        return _in_rgba(ImageOps.exif_transpose(picture))
    except InputError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError, struct.error):
        raise InputError(Notice("logo-damaged", "the picture is damaged. Export it again as PNG.")) from None


def _in_rgba(picture: Image.Image) -> Image.Image:
    if picture.mode != "I;16":
        return picture.convert("RGBA")
    # Pillow would clip 16-bit greys, which turns all but the darkest white.
    greys = np.asarray(picture)
    opacity = np.where(greys == picture.info.get("transparency", -1), 0, 255)
    return Image.fromarray(np.dstack([greys >> 8, opacity]).astype(np.uint8)).convert("RGBA")
