"""The three networks inside RapidOCR's wheel, run directly.

RapidOCR's own pipeline pads every crop to a long strip, keeps no letter's probability, and downloads a model that it
does not find. Opening the files is quicker, and cannot reach the network.
"""

import os
import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.metadata import distribution
from typing import Any

import cv2
import numpy as np
import onnxruntime
from numpy.typing import NDArray

from casefacts.domain.errors import Unavailable

Grey = NDArray[np.uint8]
Floats = NDArray[np.floating[Any]]

LINE_HEIGHT = 48
THREADS = min(os.cpu_count() or 1, 4)
_SYMBOLS = "€–—−‘’“”•…✓"


def text_map(picture: Grey) -> Floats:
    """For each pixel, the chance that it lies in the core of a line of text. Sides must be multiples of 32."""
    chances: Floats = _run("PP-OCRv6_det_small", [picture], THREADS)[0, 0]
    return chances


def upside_down_share(strips: Sequence[Grey]) -> float:
    squares = [cv2.resize(strip[:, : LINE_HEIGHT * 5], (LINE_HEIGHT * 4, LINE_HEIGHT)) for strip in strips]
    return float(_run("ch_ppocr_mobile_v2.0_cls_mobile", squares, 1)[:, 1].mean())


def letter_chances(strip: Grey) -> Floats:
    """For each step along a line, the chance of each character of `alphabet()`."""
    chances: Floats = _run("PP-OCRv6_rec_small", [strip], 1)[0][:, _classes()[0]]
    return chances


def alphabet() -> list[str]:
    """Nothing (the empty string) comes first, and the space last."""
    return _classes()[1]


@cache
def _classes() -> tuple[NDArray[np.intp], list[str]]:
    """Latin script only, so that a comma is never taken for its Chinese twin."""
    known = ["", *_session("PP-OCRv6_rec_small", 1).get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
    kept = [n for n, letter in enumerate(known) if letter < "\u0180" or letter in _SYMBOLS]
    return np.array(kept), [unicodedata.normalize("NFC", known[n]) for n in kept]


def _run(name: str, pictures: Sequence[Grey], threads: int) -> Any:
    batch = np.stack(pictures).astype(np.float32)[:, None] / 127.5 - 1
    return _session(name, threads).run(None, {"x": np.repeat(batch, 3, axis=1)})[0]


@cache
def _session(name: str, threads: int) -> Any:
    path = str(distribution("rapidocr").locate_file(f"rapidocr/models/{name}.onnx"))
    onnxruntime.disable_telemetry_events()  # For builds that trace through Windows, which ignore the variable.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.add_session_config_entry("session.set_denormal_as_zero", "1")
    try:
        return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    except Exception as error:
        raise Unavailable("Pictures cannot be read, as an OCR model would not load. Reinstall casefacts.") from error
