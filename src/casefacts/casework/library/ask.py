"""Answers a question from the manuals, or from the rules when it holds figures."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from casefacts.answering import claims, declining
from casefacts.answering.answers import Answer, Check, Citation, best_sentence
from casefacts.answering.figures import household_in, stated_in
from casefacts.answering.limits import figures_on, out_of_date
from casefacts.casework.checks.assess import assess, typed_request
from casefacts.casework.library.shelves import Library, library, nearest_in, require_index
from casefacts.casework.services import Services
from casefacts.domain.assessment import Topic
from casefacts.domain.errors import InvalidInput, Unavailable
from casefacts.domain.manuals import Programme
from casefacts.llm import ModelFailed
from casefacts.search.glossary import Query, about_the_law
from casefacts.search.shelf import Found

LONGEST_QUESTION = 1000
NEAREST_SHOWN = 3
_ABOUT_QUALIFYING = re.compile(r"eligib|qualif", re.IGNORECASE)
_CRITERIA = {"pay": "income", "spending": "income", "vehicle": "assets"}


def tidied(question: str) -> str:
    question = " ".join("".join(each if each.isprintable() else " " for each in question).split())
    if not 0 < len(question) <= LONGEST_QUESTION:
        raise InvalidInput("question", f"enter a question of up to {LONGEST_QUESTION:,} characters")
    return question


def by_keywords_alone(error: Unavailable) -> tuple[str, ...]:
    return (f"Only keywords were searched. {error}",)


def ask_manuals(services: Services, question: str) -> Answer:
    """Without the model. `with_writing` adds that."""
    query, today = about_the_law(tidied(question)), datetime.date.today()
    held = library(services, today)
    warnings: tuple[str, ...] = ()
    try:
        require_index(services)
        hits = nearest_in(services, held, query)
    except Unavailable as error:
        hits, warnings = [], by_keywords_alone(error)
    found = held.search(query, hits)
    figures = figures_on(today, services.settings.snap_packs)
    citations = tuple(_cited(held, query, each, figures) for each in found)
    if checked := _from_the_rules(services, query):
        return replace(checked, citations=citations, warnings=(*checked.warnings, *warnings))
    if not declining.answers(held.shelf, query, found):
        answer = "The manuals do not seem to answer this."
        return Answer(answered=False, answer=answer, nearest=citations[:NEAREST_SHOWN], warnings=warnings)
    first = citations[0]
    caution = first.caution and out_of_date(first.sentence, held.manuals[first.source_id].programme, figures)
    answer = " ".join(filter(None, [f"{first.sentence} [1]", caution]))
    household = household_in(query.question) if query.programme is Programme.SNAP else None
    check = Check(Programme.SNAP, household) if household else None
    return Answer(answered=True, answer=answer, citations=citations, check=check, warnings=warnings)


def _cited(held: Library, query: Query, found: Found, figures: dict[str, str]) -> Citation:
    manual, pieces = held.manuals[found.source], held.texts[found.source]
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
        built_in=manual.built_in,
        caution=None if manual.built_in else out_of_date(found.text, manual.programme, figures),
    )


def _from_the_rules(services: Services, query: Query) -> Answer | None:
    question = query.question
    stated = stated_in(question)
    about_debt = query.programme is Programme.DEBT if query.programme else _ABOUT_QUALIFYING.search(question)
    if not (stated.figures and about_debt):
        return None
    typed = {name: f"{amount:.2f}".removesuffix(".00") for name, amount in stated.figures.items()}
    if "bankrupt" in question.lower() and not re.search(r"\bdro\b|debt relief", question, re.IGNORECASE):
        typed["topic"] = Topic.BANKRUPTCY_ELIGIBILITY
    result = assess(services, typed_request(typed))
    asked = {_CRITERIA.get(name, name) for name in typed}
    reasons = [each.explanation for each in result.criteria if each.criterion in asked]
    answer = " ".join([result.answer, *(reason for reason in reasons if reason not in result.answer)])
    unclear = [f"The check leaves out {amount}, as it is not clear how that counts." for amount in stated.left_out]
    check = Check(Programme.DEBT, typed, result.overall_result)
    return Answer(answered=True, answer=answer, method="rules", check=check, warnings=(*unclear, *result.warnings))


def can_be_written(services: Services, answer: Answer) -> bool:
    """The model never restates what the rules or the case say, nor applies a rule to someone's figures."""
    return answer.answered and answer.method == "passages" and not answer.check and not services.model.is_off


def writing(services: Services, question: str, answer: Answer) -> Iterator[claims.Claim | Answer]:
    """Each of the model's sentences once it has passed its check, and last the whole answer."""
    if not can_be_written(services, answer):
        yield answer
        return
    written: list[claims.Claim] = []
    try:
        services.model.check()
        reply = services.model.stream(claims.asking_for(tidied(question), answer.citations))
        for claim in claims.checked(reply, answer.citations):
            written.append(claim)
            if claim.citation:
                yield claim
    except ModelFailed as failure:
        yield replace(answer, model_note=f"No model was used: {failure}.")
    else:
        yield _as_written(answer, written, services.model.name)


def with_writing(services: Services, question: str, answer: Answer) -> Answer:
    return next(step for step in writing(services, question, answer) if isinstance(step, Answer))


def _as_written(answer: Answer, written: Sequence[claims.Claim], model: str) -> Answer:
    kept = [claim for claim in written if claim.citation]
    if not kept:
        return replace(
            answer, model_note=f"Nothing that {model} wrote was borne out by the passages, so it was dropped."
        )
    dropped = f" Sentences dropped as not borne out: {len(written) - len(kept)}." if len(kept) < len(written) else ""
    note = f"Written by {model} and checked against the passages.{dropped}"
    return replace(answer, answer=" ".join(map(str, kept)), method="model", model_note=note)
