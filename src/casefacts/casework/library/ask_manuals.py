"""Answers a question on a rule: from a guide where one answers it, and otherwise in a manual's own words."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from casefacts.answering import declining
from casefacts.answering.answers import CITED, LONGEST_ANSWER, Answer, Citation, Kind
from casefacts.answering.extracts import best_sentence, extract
from casefacts.answering.outdated import AMOUNT, out_of_date
from casefacts.answering.understanding import Reading
from casefacts.casework.services import Services
from casefacts.casework.shelves import Library, library, nearest_in
from casefacts.domain.errors import Unavailable
from casefacts.programmes.guidance import figures_on, in_force_for, limits_of
from casefacts.search.embedder import cosine
from casefacts.search.glossary import Query, title_of
from casefacts.search.shelf import Found

NEAREST_SHOWN = 3
_MARK = len(" [1]")


def by_keywords_alone(error: Unavailable) -> tuple[str, ...]:
    return (f"Only keywords were searched. {error}",)


def ask_manuals(services: Services, reading: Reading) -> Answer:
    today, packs = datetime.date.today(), services.settings.snap_packs
    held, query, figures = library(services), reading.query, figures_on(today, packs)
    guide = reading.section.cited(today, figures) if reading.section else None
    if guide:  # Its figures find the order that set a limit, whatever that order's words.
        query = replace(query, amounts=tuple(AMOUNT.findall(guide.text)[:1]), expected=f"{guide.section}. {guide.text}")
    warnings: tuple[str, ...] = ()
    try:
        hits = nearest_in(services, held, query)
    except Unavailable as error:
        hits, warnings = [], by_keywords_alone(error)
    found = list(islice(held.shelf.search(query, hits), CITED - bool(guide)))
    citations = tuple(_cited(held, query, each, figures) for each in found)
    if guide and reading.section:
        in_force = in_force_for(reading.section.programme)
        particular = in_force.particular(query.question, reading.section, today, packs) if in_force else None
        answer = _from_the_guide(guide, particular, citations)
        return replace(answer, warnings=warnings, understood=reading.understood(guide.section))
    if found:
        text, embedder = _quoted(held, query, found[0], figures), services.index.embedder
        quoted = extract(held.shelf, query, found[0], LONGEST_ANSWER) or found[0].text
        likeness = cosine(*embedder.embed([query.reworded, quoted])) if hits else None
        if declining.answers(held.shelf, query, found[0], likeness):
            understood = reading.understood()
            return Answer(answered=True, answer=text, citations=citations, warnings=warnings, understood=understood)
    return Answer(
        answered=False,
        answer=_declined(held, reading),
        nearest=citations[:NEAREST_SHOWN],
        warnings=warnings,
        understood=reading.understood(kind=Kind.UNCOVERED),
    )


def _from_the_guide(guide: Citation, particular: str | None, citations: Sequence[Citation]) -> Answer:
    """The figure in force leads. A manual that gives another for the same limit is named after it."""
    text = f"{guide.text} [1]"
    if particular:
        text = f"{particular} {text}" if len(particular) + len(text) < LONGEST_ANSWER else f"{particular} [1]"
    in_guide = set(AMOUNT.findall(guide.text))
    for number, each in enumerate(citations, 2):
        if each.caution and AMOUNT.findall(each.caution)[-1] in in_guide:
            differs = f" Passage {number}, in {each.source}, gives another figure and is out of date."
            text += differs if len(text + differs) <= LONGEST_ANSWER else f" Passage {number} is out of date."
            break
    return Answer(
        answered=True, answer=text, citations=(guide, *citations), method="rules" if particular else "passages"
    )


def _quoted(held: Library, query: Query, found: Found, figures: dict[str, str]) -> str:
    def within(room: int) -> str:
        quoted = extract(held.shelf, query, found, room - _MARK)
        return f"{quoted or 'The part that answers this is too long to quote whole. Read it in the first passage.'} [1]"

    text = within(LONGEST_ANSWER)
    if stale := out_of_date(text, limits_of(held.manuals[found.source].programme), figures):
        lead = f"{stale.leading} The manual says:"
        return f"{lead} {within(LONGEST_ANSWER - len(lead) - 1)}"
    return text


def _declined(held: Library, reading: Reading) -> str:
    programme = reading.query.programme
    searched = len(held.on(programme))
    guides = f"the built-in guide to {title_of(programme)}" if programme else "the built-in guides"
    manuals = f" and {searched} of your manuals" if searched else "; your library has no manual on it"
    hint = ""
    if reading.asked.chances.of("rule", "check", "papers", "other_scheme") < 0.1:
        hint = " If it is about one client, ask it on their page."
    return f"The manuals do not seem to answer this. Searched: {guides}{manuals}.{hint}"


def _cited(held: Library, query: Query, found: Found, figures: dict[str, str]) -> Citation:
    manual, pieces = held.manuals[found.source], held.texts[found.source]
    stale = out_of_date(found.text, limits_of(manual.programme), figures)
    return Citation(
        source=manual.filename,
        page=pieces[found.best].page,
        text=found.text,
        sentence=best_sentence(held.shelf, query, pieces[found.best : found.numbers.stop]),
        source_id=manual.id,
        start=found.numbers.start,
        length=len(found.numbers),
        section=pieces[found.best].section,
        date=manual.date,
        caution=stale.caution if stale else None,
    )
