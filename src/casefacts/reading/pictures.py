"""Photos, scans and screenshots, opened as Pillow images."""

import io
import math
from collections.abc import Iterator

import pi_heif
from PIL import Image, ImageOps

from casefacts.domain import limits
from casefacts.domain.errors import NotFound, TooLarge
from casefacts.domain.pages import Page
from casefacts.reading.bounds import check_pages

pi_heif.register_heif_opener()

_FORMATS = ("JPEG", "PNG", "TIFF", "HEIF", "WEBP", "BMP", "GIF")
_WORKING_PIXELS = 12_000_000


def read_pictures(content: bytes) -> Iterator[Page]:
    from casefacts.reading.ocr import read_picture

    image = _open(content)
    count = _page_count(image)
    check_pages(count)
    for number in range(1, count + 1):
        yield read_picture(_frame(image, number), number)


def picture_of(content: bytes, number: int) -> Image.Image:
    image = _open(content)
    if not 1 <= number <= _page_count(image):
        raise NotFound(f"The file has no page {number}.")
    return _frame(image, number)


def size_of(content: bytes) -> tuple[int, int]:
    """Nothing, if it is not a picture that can be opened."""
    try:
        return _open(content).size
    except (OSError, ValueError):
        return 0, 0


def within(picture: Image.Image, pixels: int) -> Image.Image:
    scale = math.sqrt(pixels / (picture.width * picture.height))
    if scale >= 1:
        return picture
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    return picture.resize(size, Image.Resampling.BICUBIC)


def _open(content: bytes) -> Image.Image:
    try:
        return Image.open(io.BytesIO(content), formats=_FORMATS)
    except Image.DecompressionBombError as error:
        raise _too_many_pixels() from error


def _page_count(image: Image.Image) -> int:
    # In the other formats, further frames are previews, depth maps or animation.
    return int(getattr(image, "n_frames", 1)) if image.format == "TIFF" else 1


def _frame(image: Image.Image, number: int) -> Image.Image:
    """In RGB on white, the way up that the camera recorded."""
    if image.format == "TIFF":
        image.seek(number - 1)
    if image.width * image.height > limits.PIXELS:
        raise _too_many_pixels()
    frame = ImageOps.exif_transpose(image)
    if frame.mode.startswith("I;16"):
        frame = frame.convert("I").point(lambda value: value / 256)
    if frame.has_transparency_data:
        frame = Image.alpha_composite(Image.new("RGBA", frame.size, "white"), frame.convert("RGBA"))
    return within(_with_square_pixels(frame.convert("RGB"), image), _WORKING_PIXELS)


def _with_square_pixels(frame: Image.Image, source: Image.Image) -> Image.Image:
    """A fax has half as many lines to the inch as it has columns."""
    across, down = source.info.get("dpi", (1, 1))
    if source.format == "TIFF" and down and 1.5 < across / down < 2.5:
        return frame.resize((frame.width, round(frame.height * across / down)))
    return frame


def _too_many_pixels() -> TooLarge:
    return TooLarge(f"The picture has more than {limits.PIXELS // 1_000_000} megapixels. Save it at a smaller size.")
