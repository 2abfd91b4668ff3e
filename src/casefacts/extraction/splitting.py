"""Splits a file into its documents."""

import re
from collections.abc import Sequence
from functools import cached_property

from casefacts.domain.documents import NO_BEARING, Kind
from casefacts.domain.pages import Origin, Page
from casefacts.extraction import vocabulary
from casefacts.extraction.classifying import STATEMENTS, Wording
from casefacts.extraction.dates import DateOrder
from casefacts.extraction.layout.candidates import Layout
from casefacts.extraction.layout.shapes import has_postal_code
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import LIKELY, POSSIBLE, SURE
from casefacts.extraction.proposals import Paper

_HEAD_LINES = 25
_TITLE_LINES = 4
_PAGE_NUMBER = re.compile(
    r"(?:page|sheet|pg\.?) ?([0-9]{1,3}) ?(?:of|/) ?([0-9]{1,3})\b|(?:^|\t)page:? ?([0-9]{1,3})(?:$|\t)", re.MULTILINE
)
_MONEY = re.compile(r"[£$€] ?[0-9]|[0-9]\.[0-9]{2}(?![.0-9%])")
_TELLING_AMOUNT = re.compile(r"[0-9][0-9,]{2,}\.(?!00)[0-9]{2}")
_FULL_DATE = re.compile(
    r"[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{2,4}|(?:[0-9]{1,2} ?[a-z]{3,9}|[a-z]{3,9} [0-9]{1,2},) ?20[0-9]{2}"
)
# Their inner pages may be about anything, and each names other firms, numbers and dates.
_TITLED_ONCE = (Kind.LEASE, Kind.SNAP_NOTICE, Kind.APPLICATION_FORM)
_LONG = (Kind.VA_DECISION, Kind.VA_EVIDENCE, Kind.CREDIT_REPORT, *_TITLED_ONCE)


class _Sheet:
    """What a page shows of where it belongs. A sign that needs a labeller is worked out only if it is asked for."""

    def __init__(self, page: Page) -> None:
        self.page, self.wording = page, Wording(page.text)
        self.text = text = self.wording.text
        self.head = self.wording.above_rows.lstrip().split("\n", _HEAD_LINES)[:_HEAD_LINES]
        self.title = "\n".join(line for line in self.head[:_TITLE_LINES] if line.count(" ") < 10)
        """The headings at its top, without any running text."""
        numbered = _PAGE_NUMBER.search(text) if "page" in text or "sheet" in text else None
        self.number, self.out_of = (int(numbered[1] or numbered[3]), int(numbered[2] or 0)) if numbered else (0, 0)
        """As it prints them, or else 0."""
        self.has_more = self.number < self.out_of
        self.has_money = bool(_MONEY.search(text))
        self.greets = "dear" in text and bool(vocabulary.SALUTATION.search(text))
        top = re.split("[\t\n]", page.text.lstrip()[: len("\n".join(self.head))])
        self.has_address = any(has_postal_code(line) for line in top if len(line) < 70)

    @cached_property
    def kind(self) -> Kind:
        """An unaddressed page that reads like nothing that bears on a case may be an inner page of anything."""
        kind = self.wording.kind
        return Kind.UNKNOWN if kind in NO_BEARING and not (self.greets or self.has_address) else kind

    @cached_property
    def _letterhead(self) -> Letterhead:
        kind = self.kind if self.kind in STATEMENTS else Kind.UNKNOWN
        paper = Paper(kind, (self.page,), date_order=DateOrder.DAY_FIRST)
        return Letterhead(paper, Layout(paper.pages, len(self.wording.above_rows.splitlines())))

    @cached_property
    def references(self) -> set[str]:
        return {_squashed(str(proposal.value)) for proposal in self._letterhead.references if proposal.role != "person"}

    @cached_property
    def date(self) -> object:
        return (proposal := self._letterhead.date) and proposal.value

    @cached_property
    def issuer(self) -> str | None:
        return _squashed(str(proposal.value)) if (proposal := self._letterhead.issuer) else None

    def prints(self, squashed: str | None) -> bool:
        return bool(squashed and squashed in _squashed(self.text))


def split(pages: Sequence[Page]) -> list[list[Page]]:
    """Runs of pages, each one document."""
    runs: list[list[_Sheet]] = []
    run: list[_Sheet] = []
    for page in pages:
        sheet = _Sheet(page)
        if page.problem and not page.text.strip() and not (run and run[-1].has_more):
            # It could be anything, so it must not pass for a page of the paper before it.
            runs.append([sheet])
        elif run and (_continues(sheet, run) or _runs_on(sheet, run[0])):
            run.append(sheet)
        else:
            runs.append(run := [sheet])
    return [[sheet.page for sheet in run] for run in runs]


def _continues(sheet: _Sheet, run: Sequence[_Sheet]) -> bool:
    if not sheet.page.text.strip():
        return True
    first, last = run[0], run[-1]
    # A cover page may say too little.
    kind = next((one.kind for one in run[:3] if one.kind is not Kind.UNKNOWN), Kind.UNKNOWN)
    if sheet.page.origin is Origin.CELLS or sheet.number == 1:
        # The leaflets sent with a letter are numbered afresh, as the papers of a VA packet are.
        leaflet = not (sheet.has_money or sheet.greets) and any(map(vocabulary.SMALL_PRINT.search, sheet.head))
        return (leaflet and sheet.kind in (kind, Kind.UNKNOWN)) or (kind is Kind.VA_DECISION and sheet.kind is kind)
    if sheet.out_of == last.out_of and sheet.number > last.number > 0:
        return not _opens_despite_its_number(sheet, first, kind)
    if kind in _LONG:
        return not (_ends_a_long_paper(sheet, kind) or (kind in _TITLED_ONCE and _has_its_own_title(sheet, first)))
    if sheet.greets:
        return False
    tabular = sheet.wording.has_rows or (sheet.wording.opens_with_a_row and not sheet.has_address)
    if tabular and kind in (*STATEMENTS, Kind.LOAN_STATEMENT) and not _has_a_new_heading(sheet, last):
        return True
    if kind in STATEMENTS and sheet.kind in STATEMENTS and sheet.kind is not kind and not sheet.has_address:
        return True
    if sheet.kind is kind and kind is not Kind.UNKNOWN:
        return not _is_another(sheet, first)
    return _belongs(sheet, run, kind)


def _runs_on(sheet: _Sheet, first: _Sheet) -> bool:
    """Rows under a heading that names no day and no other bank, as a statement's running head is."""
    head = sheet.text.partition(sheet.wording.rows[0])[0] if sheet.wording.rows else None
    opens = sheet.greets or sheet.number == 1 or sheet.page.origin is Origin.CELLS
    if head is None or opens or first.kind not in STATEMENTS or _FULL_DATE.search(head) or "opening" in head:
        return False
    return first.prints(sheet.issuer or first.issuer) and all(map(first.prints, sheet.references))


def _opens_despite_its_number(sheet: _Sheet, first: _Sheet, kind: Kind) -> bool:
    """Some programs number the pages of a bundle straight through."""
    if kind in _LONG:
        return sheet.greets and _ends_a_long_paper(sheet, kind)
    is_a_cover = not (first.has_money or sheet.has_address) and sheet.number == sheet.out_of == 2
    if not sheet.greets and (is_a_cover or (kind is Kind.UNKNOWN and first.wording.chance_of(sheet.kind) >= LIKELY)):
        return False
    if not (sheet.greets or sheet.has_address or kind is Kind.PAYSLIP or (sheet.has_money and _is_titled(sheet, kind))):
        return False
    if sheet.head[:1] == first.head[:1] and sheet.wording.has_rows:
        return False
    if sheet.kind is kind:
        return _is_another(sheet, first)
    return (sheet.greets or sheet.kind is not Kind.UNKNOWN) and not _same_sender(sheet, first)


def _ends_a_long_paper(sheet: _Sheet, kind: Kind) -> bool:
    opens = sheet.greets or sheet.has_address or (sheet.has_money and _is_titled(sheet, kind))
    if opens and sheet.kind is not kind:
        known = sheet.kind is not Kind.UNKNOWN
        may_be_a_paper = sheet.greets or known or sheet.has_money
        return may_be_a_paper and sheet.wording.chance_of(kind) < (LIKELY if known else POSSIBLE)
    of_a_veteran = kind is Kind.VA_DECISION and "veteran" in sheet.text
    if of_a_veteran or not sheet.has_money or sheet.wording.chance_of(kind) >= POSSIBLE:
        return False
    # A short note with money on it is no page of a decision, whose pages are full.
    return len(sheet.text) < 600 or sheet.kind not in (kind, Kind.UNKNOWN)


def _has_its_own_title(sheet: _Sheet, first: _Sheet) -> bool:
    """One that is not just the first page's running head."""
    headings = [line for line in sheet.head[:8] if line.count(" ") < 6 and line not in first.text]
    if sheet.greets or any(map(vocabulary.A_NOTICE.search, headings[:2])):
        return True
    return Wording("\n".join(headings)).kind is not Kind.UNKNOWN


def _is_titled(sheet: _Sheet, kind: Kind) -> bool:
    """Whether its top lines alone name another kind."""
    if kind in STATEMENTS and (sheet.wording.has_rows or _MONEY.search(sheet.head[0])):
        return False
    return Wording(sheet.title).kind not in (kind, Kind.UNKNOWN)


def _has_a_new_heading(sheet: _Sheet, last: _Sheet) -> bool:
    lines = [line for line in sheet.head if "forward" not in line]
    repeats = set(lines) <= set(last.head)
    return not repeats and (sheet.has_address or any("statement" in line or "account" in line for line in sheet.head))


def _is_another(sheet: _Sheet, first: _Sheet) -> bool:
    """Of two pages of one kind, whether the second is about another account, sender or day."""
    # The reader of payslips tells one from the next by its pay date and net pay.
    if sheet.kind is Kind.PAYSLIP or vocabulary.CONTINUED.search(sheet.title):
        return False
    is_a_paper = sheet.has_money or sheet.has_address or sheet.date
    if is_a_paper and sheet.references and first.references and not any(map(first.prints, sheet.references)):
        return True
    if sheet.kind in STATEMENTS:
        # A later page repeats the first one's dates in its heading, if it has any.
        dates = (date for line in sheet.head if "forward" not in line for date in _FULL_DATE.findall(line))
        differ = any(date not in first.text for date in dates)
        return differ and (sheet.has_address or any("statement" in line for line in sheet.head))
    if sheet.date and first.date and sheet.date != first.date:
        return True
    headed = sheet.has_address or sheet.date or (sheet.issuer and sheet.issuer in _squashed(sheet.title))
    titled = (
        sheet.kind is not Kind.BILL
        and not vocabulary.SMALL_PRINT.search(sheet.title)
        and _has_its_own_title(sheet, first)
    )
    return bool(sheet.has_money and (headed or titled) and not _same_sender(sheet, first))


def _same_sender(sheet: _Sheet, first: _Sheet) -> bool:
    if sheet.references and first.references:
        return any(map(first.prints, sheet.references))
    if _shares_an_amount(sheet, first):
        return True
    if sheet.issuer:
        return first.issuer is not None and (sheet.issuer in first.issuer or first.issuer in sheet.issuer)
    return sheet.prints(first.issuer)


def _shares_an_amount(sheet: _Sheet, first: _Sheet) -> bool:
    return not set(_TELLING_AMOUNT.findall(sheet.text)).isdisjoint(_TELLING_AMOUNT.findall(first.text))


def _belongs(sheet: _Sheet, run: Sequence[_Sheet], kind: Kind) -> bool:
    """Whether a page that does not read like the paper before it is still a part of that paper."""
    first, last, text = run[0], run[-1], sheet.text
    known = sheet.kind is not Kind.UNKNOWN
    if vocabulary.CONTINUED.search(sheet.title) and not sheet.has_address:
        return True
    if kind is Kind.UNKNOWN:
        return not known and not (sheet.has_money and (sheet.has_address or sheet.date))
    if not sheet.has_money:
        return not (
            known and (sheet.has_address or _is_titled(sheet, kind)) and not vocabulary.SMALL_PRINT.search(text)
        )
    if not (sheet.has_address or sheet.date) and _shares_an_amount(sheet, first):
        return True
    if known and (_is_titled(sheet, kind) or sheet.has_address) and not vocabulary.SMALL_PRINT.search(sheet.title):
        return False
    if (sheet.date or sheet.has_address) and not _same_sender(sheet, first):
        return False
    if sheet.number > 1 and (not last.number or last.has_more):
        return True
    unsigned = first.greets and not any(vocabulary.SIGN_OFF.search(other.text) for other in run)
    if (unsigned and vocabulary.SIGN_OFF.search(text)) or any(map(sheet.prints, first.references)):
        return True
    if vocabulary.SMALL_PRINT.search(sheet.title) or (vocabulary.SMALL_PRINT.search(text) and len(text) > 1200):
        return kind is not Kind.PAYSLIP or not known
    led_on = last.has_more or vocabulary.TURN_OVER.search(last.text) or sheet.page.text.lstrip()[:1].islower()
    return not known and bool(led_on or sheet.wording.chance_of(kind) >= SURE)


def _squashed(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())
