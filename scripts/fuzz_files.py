"""Reads and extracts seeded mutations of sample files. Each must be read or refused, with no crash, hang or fault.

Run `python -m scripts.fuzz_files [COUNT] [FIRST_SEED]`.
"""

import random
import sys
import zipfile
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from functools import cache
from io import BytesIO
from pathlib import Path

import pypdf

from benchmarks.means import layouts
from benchmarks.papers.pictures import saved_as
from casefacts.domain.errors import TooLarge, Unreadable
from casefacts.extraction.pipeline import each_part
from casefacts.reading.isolated import CRASHED, TOO_SLOW, Reader
from casefacts.reading.messages import Fault
from tests.reading import samples

_ROOT = Path(__file__).parents[1]
_PATIENCE_SECONDS = 60
_WEIGHTS = {"pdf": 30, "txt": 20, "csv": 12, "ofx": 8, "html": 6, "xlsx": 8, "xls": 4, "docx": 8, "picture": 4}
_WEIGHTS |= {"qif": 6, "wallet.csv": 10, "zip": 10, "eml": 10, "msg": 10, "portfolio.pdf": 10}
_WALLET = """Date,Name,Status,Direction,Currency,Gross,Fee,Net,Balance
13/10/2026,Jo Sample,Completed,IN,GBP,40.00,-1.50,38.50,38.50
14/10/2026,Bookshop,Declined,OUT,GBP,-9.00,0.00,-9.00,38.50
15/10/2026,Prints,Refunded,OUT,JPY,-600,0,-600,-600
"""


@cache
def _originals() -> dict[str, list[bytes]]:
    picture = samples.payslip_picture().crop((50, 60, 350, 150))
    inner = {"pay.pdf": samples.pdf_of(samples.payslip), "rows.csv": _WALLET.encode()}
    packed = {
        name: [pack(inner), pack({"more.zip": samples.zip_of(inner)})] for name, pack in samples.CONTAINERS.items()
    }
    return {
        **{name: packed[name] for name in ("zip", "eml", "msg")},
        "portfolio.pdf": packed["pdf"],
        "qif": [samples.QIF.encode()],
        "wallet.csv": [_WALLET.encode()],
        "pdf": [_uncompressed(path) for path in sorted(_ROOT.glob("sample_docs/*/*.pdf"))],
        "txt": [text.encode() for text, _ in layouts().values()],
        "csv": ["\n".join(map(";".join, samples.TABLE)).encode(encoding) for encoding in ("utf-8", "cp1252", "utf-16")],
        "ofx": [samples.OFX.encode()],
        "html": [b"<html><h1>Rules</h1><table><tr><td colspan=2>One<td>Two</table><pre>a  b</pre>"],
        "xlsx": [samples.saved(samples.workbook_of(samples.TABLE))],
        "xls": [(_ROOT / "tests/reading/export.xls").read_bytes()],
        "docx": [samples.saved(samples.word_document())],
        "picture": [saved_as(picture, kind) for kind in ("jpeg", "png", "tiff", "webp")],
    }


def _uncompressed(path: Path) -> bytes:
    """So that a mutation can change what a page says, and not only spoil it."""
    writer, saved = pypdf.PdfWriter(clone_from=path), BytesIO()
    for page in writer.pages:
        page.replace_contents(page.get_contents())
    writer.write(saved)
    return saved.getvalue()


def mutant(seed: int) -> tuple[str, bytes]:
    chance = random.Random(seed)
    (kind,) = chance.choices(list(_WEIGHTS), list(_WEIGHTS.values()))
    return f"{seed}.{kind}", _mutated(chance.choice(_originals()[kind]), chance)


def _mutated(content: bytes, chance: random.Random) -> bytes:
    if content.startswith(b"PK") and chance.random() < 0.8:  # Inside, where a checksum will not catch it first.
        archive = zipfile.ZipFile(BytesIO(content))
        members = {name: archive.read(name) for name in archive.namelist()}
        office = [name for name in members if "sheet1" in name or "document" in name or "styles" in name]
        name = chance.choice(office or list(members))
        return samples.zip_of(members | {name: _mutated(members[name], chance)})
    changed = bytearray(content)
    for _ in range(chance.randint(1, 4)):
        start, size = chance.randrange(len(changed) + 1), chance.choice((1, 1, 4, 60))
        elsewhere = content[chance.randrange(len(content)) :][:size]
        changed[start : start + size] = chance.choice((b"", chance.randbytes(size), b"9" * size, elsewhere))
    return bytes(changed)


def _outcome(reader: Reader, name: str, content: bytes) -> str:
    try:
        pages = reader.read(content, name)
        words = [word for page in pages for row in page.rows for word in row]
        assert all(0 <= edge <= 1 for word in words for edge in word.box)
        assert not any(set(word.text) & set("\t\n\0") for word in words)
        reader.work_on(pages, each_part, name, None, (), ())
    except (Unreadable, TooLarge) as refusal:
        return {CRASHED: "crashed", TOO_SLOW: "hung"}.get(str(refusal), "refused")
    except Exception as error:
        print(Fault.behind(error))
        return "fault"
    return "read"


def fuzz(seeds: Iterable[int]) -> Counter[str]:
    outcomes: Counter[str] = Counter()
    with closing(Reader(1, seconds_a_page=_PATIENCE_SECONDS)) as reader:
        for name, content in map(mutant, seeds):
            outcome = _outcome(reader, name, content)
            outcomes[outcome] += 1
            if outcome not in ("read", "refused"):
                print(f"{name}: {outcome}", flush=True)
    return outcomes


def main(count: int = 5000, first_seed: int = 0) -> None:
    outcomes = fuzz(range(first_seed, first_seed + count))
    print(dict(outcomes))
    sys.exit(outcomes["read"] + outcomes["refused"] < count)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
