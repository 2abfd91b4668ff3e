"""The one way that a picture is stood upright, for reading and for showing, so that boxes fit both."""

from PIL import Image


def turned(picture: Image.Image, turn: float) -> Image.Image:
    return picture.rotate(turn, Image.Resampling.BICUBIC, expand=True, fillcolor="white") if turn else picture
