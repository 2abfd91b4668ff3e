"""Which of a budget's figures are its lines, what each is called, and how often it is paid.

A row may hold several lines side by side, and a line several figures: as paid and by the month, or beside a guideline.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, groupby, takewhile
from typing import NamedTuple

from casefacts.domain.money import Frequency, monthly
from casefacts.domain.pages import Origin
from casefacts.extraction.choosing import own_words
from casefacts.extraction.frequency import frequencies_in, frequency_after, frequency_of, period_named
from casefacts.extraction.layout.cells import Cell
from casefacts.extraction.layout.sums import Figure, size
from casefacts.extraction.layout.tables import Labels, is_wordy
from casefacts.extraction.meaning import BUDGET, SURE
from casefacts.extraction.proposals import Paper
from casefacts.learning import tokens

_OF_THEM_ALL = re.compile(r"(?i)\b(?:all|every(?:thing| bill| figure)|amounts|figures|unless)\b")


class Line(NamedTuple):
    is_unclear: bool
    """Whether another of its columns gives another amount, and may be the one."""
    often: Frequency | None
    """Where its own words or figures say."""
    named_by: Figure | None = None
    """The figure that it only repeats in brackets."""


def figures_of(paper: Paper) -> list[Figure]:
    """In a table with columns for notes or for how often, the first words of a row name it, and a note is no line."""
    figures = paper.layout.numbers
    tabled = {f.place.row_key for f in figures if f.cell.text == f.place.text and f.cell.left}
    plain = {figure for figure in figures if not figure.value.currency and "." not in figure.place.text}
    # Among sums with signs or pence, a plain number that stands apart from any column of figures is no amount.
    strays = {f for f in plain if 4 * len(plain) < len(figures) and not _is_in_a_column(f.cell)}
    said = {sentence.cell: sentence for sentence in reversed(paper.layout.sentences)}
    sections = {f.place.row_key: f.labels.section for f in reversed(figures) if f.labels.section}
    sums = {figure.cell for figure in figures if figure not in strays}
    kept = []
    for figure in (figure for figure in figures if figure not in strays and not _numbers_its_row(figure)):
        if figure.place.row_key in tabled and is_wordy(figure.cell.text) and not figure.value.currency:
            continue
        label, column = figure.labels.beside, figure.labels.column
        if (after := _name_after(figure)) in said:
            figure = replace(figure, labels=Labels(said[after], column, trailing=_how_often(figure)))
        elif label and column and column.cell.left and column.cell.left.left:
            row = [label.cell, *label.cell.toward("left")]
            words = takewhile(lambda cell: cell not in sums, dropwhile(lambda cell: not _is_a_name(cell), row))
            cells = list(filter(_is_a_name, words))[::-1]
            sorts = [cell for cell in cells if _is_a_sort(cell)]
            name = next((said[cell] for cell in cells if cell not in sorts and cell in said), label)
            sorts = [cell for cell in sorts if len(cells) < 3 or cell.box.left < name.cell.box.left]
            sort = next((said[cell] for cell in sorts if cell in said and not frequencies_in(cell.text)), None)
            often = next((cell.text for cell in row if _says_how_often(cell) and not frequencies_in(column.text)), "")
            own = figure.labels.section if name is label else sections.get(figure.place.row_key)
            trailing = figure.labels.trailing or often
            figure = replace(figure, labels=Labels(name, column, sort or own, trailing, figure.labels.title))
        kept.append(figure)
    return kept


def _is_in_a_column(cell: Cell) -> bool:
    near = (other for other in (cell.above, cell.below) if other)
    return not is_wordy(cell.text) and any(re.fullmatch(r"\W?[0-9][0-9,.]*", other.text) for other in near)


def _numbers_its_row(figure: Figure) -> bool:
    """As "4.1" does on a form, before the words that another figure answers."""
    cell = figure.cell
    is_first = not (cell.left or figure.value.currency or is_wordy(cell.text))
    return is_first and bool(cell.right and cell.right.right and is_wordy(cell.right.text)) and size(figure) < 30


def _name_after(figure: Figure) -> Cell | None:
    """In a list whose amounts come before their names."""
    before = (figure.cell, *figure.cell.toward("left"))
    is_listed = figure.place.page.origin is Origin.CELLS or _is_in_a_column(figure.cell)
    if not is_listed or any(map(_is_a_name, before)):
        return None
    return next(filter(_is_a_name, figure.cell.toward("right", 2)), None)


def _is_a_name(cell: Cell) -> bool:
    return is_wordy(cell.text) and not _says_how_often(cell) and not re.fullmatch(r"(?i)nil|none|n/a", cell.text)


def _how_often(figure: Figure) -> str:
    """The words of a nearby cell that is given over to it, unless the figure's own heading says."""
    column = figure.labels.column
    return "" if column and frequencies_in(column.text) else _beside(figure)


def _says_how_often(cell: Cell) -> bool:
    """And nothing else."""
    rest = cell.text
    for start, end in reversed(spans := list(frequencies_in(rest))):
        rest = rest[:start] + rest[end:]
    return bool(spans) and not is_wordy(re.sub(r"(?i)\b(?:paid|per|once|calendar)\b", "", rest))


def _is_a_sort(cell: Cell) -> bool:
    """Whether it is in a column that repeats itself, as one of categories does."""
    column = [other.text for other in (*cell.toward("above"), cell, *cell.toward("below")) if other.right]
    return len(set(column)) <= 0.75 * len(column)


def one_for_each_line(figures: Sequence[Figure], added: set[Figure], own: set[str]) -> dict[Figure, Line]:
    """`added` are in a sum down the page, and `own` has the words that would head the column to read."""

    def rank(figure: Figure) -> tuple[bool, ...]:
        column = figure.labels.column
        return (
            not is_wordy(figure.cell.text),
            not _is_beside_the_point(figure),
            bool(figure.value.currency) or "." in figure.place.text,
            column is not None and not own.isdisjoint(tokens(column.text)),
            figure in added,
            frequency_of(figure) is Frequency.MONTHLY,
            not _is_aside(figure),
        )

    has_a_column = any(f.labels.column and f.cell.right and not _is_beside_the_point(f) for f in figures)

    def is_a_line(best: Figure) -> bool:
        is_left_blank = has_a_column and _is_beside_the_point(best) and best.cell.right
        return not is_left_blank or best in added or _is_owed(best)

    chosen = {}
    for line in _lines(figures):
        restated = next((f for f in line if any(_restates(f, other) for other in line)), None)
        is_told = restated and restated.sentence is line[0].sentence and frequency_after(line[0].place)
        if is_told and restated not in added:
            chosen[line[0]] = Line(False, frequency_of(line[0]))  # The words of the sentence are about its first sum.
        elif restated:
            chosen[restated] = Line(False, Frequency.MONTHLY)
        elif is_a_line(best := max(reversed(line), key=rank)):
            tied = [figure for figure in line if figure is not best and rank(figure) == rank(best) and rank(best)[0]]
            is_a_half = sorted(map(size, tied)) == [size(best), 2 * size(best)]
            is_a_share = is_a_half or sum(map(size, tied)) == size(best)
            is_unclear = any(size(figure) not in (0, size(best)) for figure in tied) and not is_a_share
            chosen[best] = Line(is_unclear, frequency_of(best) if _how_often(best) else None)
        for figure in (figure for figure in line[1:] if figure in chosen and _is_aside(figure)):
            chosen[figure] = chosen[figure]._replace(named_by=line[0])
    return chosen


def _lines(figures: Sequence[Figure]) -> Iterator[list[Figure]]:
    """Along a row or a sentence, a figure starts a new line if it has a name of its own."""
    for _, run in groupby(figures, lambda f: f.sentence if f.sentence.is_prose else f.place.row_key):
        line: list[Figure] = []
        for figure in run:
            if line and not all(map(_is_aside, line)) and _has_its_own_name(figure, line[-1]):
                yield line
                line = []
            line.append(figure)
        yield line


def _has_its_own_name(figure: Figure, before: Figure) -> bool:
    cell = figure.cell
    if _is_aside(figure):
        return False
    if figure.sentence is before.sentence:
        is_restated = _restates(figure, before) or _restates(before, figure)
        return not is_restated and (figure.sentence.is_prose or is_wordy(own_words(figure)))
    if is_wordy(cell.text.partition(figure.place.text)[0]):
        return before.cell.text != before.place.text  # After a column of figures, words with a sum in them are a note.
    between = list(takewhile(lambda other: other is not before.cell, cell.toward("left")))
    is_a_tile = figure.labels.beside and figure.labels.beside.cell.row != cell.row
    return bool(is_a_tile or _is_owed(figure) or _is_owed(before) or (between and _is_a_name(between[0])))


def _is_owed(figure: Figure) -> bool:
    return bool(figure.labels.column) and BUDGET.chances(figure.wording)["debt"] >= SURE


def _is_aside(figure: Figure) -> bool:
    lead = figure.sentence.text[: figure.start]
    return lead.count("(") > lead.count(")")


def _is_beside_the_point(figure: Figure) -> bool:
    """Under a heading such as "Guideline" or "Last year"."""
    column = figure.labels.column
    return column is not None and BUDGET.chances(f"{column.text} [£1.00]").of("other", "surplus") >= SURE


def _restates(figure: Figure, other: Figure) -> bool:
    """Whether it is the other by the month, to the pound."""
    named = (*(frequency_after(other.place) or ())[:1], *frequencies_in(_beside(other)).values(), frequency_of(other))
    by_month = (monthly(size(other), often) for often in named if often)
    return size(figure) != size(other) and any(
        abs(each - size(figure)) < 1 and each != size(other) for each in by_month
    )


def _beside(figure: Figure) -> str:
    cells = (*figure.cell.toward("left", 2), *figure.cell.toward("right", 2))
    return next((cell.text for cell in cells if _says_how_often(cell)), "")


def usual_frequency(paper: Paper, figure: Figure) -> Frequency | None:
    """What its sentence opens with, or the nearest title says, such as "Weekly budget", or else its sentence."""
    opening = set(frequencies_in(re.split("[£$]", figure.sentence.text)[0]).values())
    if figure.sentence.is_prose and len(opening) == 1:
        return opening.pop()
    with_figures = {one.place.row_key for one in paper.layout.numbers if one.stands_alone and not _is_aside(one)}
    for sentence in reversed(paper.layout.sentences):
        place = sentence.span.row_key
        if place < figure.place.row_key and place not in with_figures and not re.search("[£$][0-9]", sentence.text):
            named = set(frequencies_in(sentence.text).values()) or set(filter(None, [period_named(sentence.text)]))
            is_answered = sentence.text.endswith("?") and not sentence.paragraph.text.endswith(sentence.text)
            is_a_title = not (sentence.is_prose or sentence.text.endswith(".") or is_answered)
            is_a_rule = is_a_title or Frequency.MONTHLY in named or _OF_THEM_ALL.search(sentence.text)
            if len(named) == 1 and is_a_rule:
                return named.pop()
    named = set(frequencies_in(figure.sentence.text).values())
    return named.pop() if len(named) == 1 else None
