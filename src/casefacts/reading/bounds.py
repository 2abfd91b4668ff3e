"""Refusals of what is past `domain.limits`, made before the work that the limit is there to prevent."""

from casefacts.domain import limits
from casefacts.domain.errors import TooLarge

_MEGABYTE = 1024 * 1024


def check_bytes(count: int) -> None:
    if count > limits.FILE_BYTES:
        raise TooLarge(f"The file is larger than {limits.FILE_BYTES // _MEGABYTE} MB. Split it, or scan it smaller.")


def check_unpacked(count: int) -> None:
    if count > limits.UNPACKED_BYTES:
        raise TooLarge(f"The file unpacks to more than {limits.UNPACKED_BYTES // _MEGABYTE} MB. Split it.")


def check_pages(count: int) -> None:
    if count > limits.PAGES:
        raise TooLarge(f"The file has more than {limits.PAGES} pages. Split it into smaller files.")


def check_rows(count: int) -> None:
    if count > limits.ROWS:
        raise TooLarge(f"The file has more than {limits.ROWS:,} rows. Split it, or export a shorter period.")


def check_cells(count: int) -> None:
    if count > limits.CELLS:
        raise TooLarge(f"The file has more than {limits.CELLS:,} cells. Split it, or export a shorter period.")


def check_columns(count: int) -> None:
    if count > limits.COLUMNS:
        raise TooLarge(f"A row of the table has more than {limits.COLUMNS:,} cells. Export it again as CSV.")


def check_inner_files(count: int) -> None:
    if count > limits.INNER_FILES:
        raise TooLarge(f"The file holds more than {limits.INNER_FILES} files. Unpack it and add the files inside.")


def check_depth(depth: int) -> None:
    if depth > limits.INNER_DEPTH:
        raise TooLarge(
            f"The file holds files within files more than {limits.INNER_DEPTH} deep. Unpack it and add those inside."
        )
