"""Answers a question that states figures, by running the check on them."""

import datetime

from pydantic import ValidationError

from casefacts.answering.answers import LONGEST_ANSWER, Answer, Check
from casefacts.answering.stated import Stated
from casefacts.answering.understanding import Reading
from casefacts.casework.checks.assess import assess
from casefacts.casework.checks.request import CheckRequest
from casefacts.casework.services import Services
from casefacts.domain.errors import InvalidInput
from casefacts.programmes import guidance


def ask_checker(services: Services, reading: Reading) -> Answer:
    question, today, packs = reading.query.question, datetime.date.today(), services.settings.snap_packs
    programme = reading.query.programme
    assert programme
    checker, figures = guidance.checker_of(programme), guidance.figures_on(today, packs)
    stated = checker.boxes_in(question, today, packs)
    unclear, result = tuple(dict.fromkeys(stated.unclear)), None
    if unclear:
        quoted = " or ".join(f"“{words}”" for words in unclear)
        said = [f"No verdict yet: it is not clear how {quoted} counts. Complete the figures and check them."]
        said += [sentence.format_map(figures) for sentence in checker.WHILE_UNCLEAR]
    else:
        try:
            checked = assess(services, CheckRequest.model_validate(checker.request_from(stated.boxes)))
            result, said = checked, checker.explained(checked, stated.boxes, today, packs)
        except (ValidationError, InvalidInput):
            said = ["No verdict yet: the checker cannot take these figures as they stand. Open it to see which."]
    text = " ".join([*said, *stated.notes])
    citations = (reading.section.cited(today, figures),) if reading.section else ()
    if (
        result
        and citations
        and len(with_rule := f"{text} {citations[0].text} [1]") <= LONGEST_ANSWER
        and _is_one_point(stated)
    ):
        text = with_rule
    return Answer(
        answered=True,
        answer=text,
        method="rules",
        citations=citations,
        check=Check(programme, stated.boxes, result.overall_result if result else None, unclear=unclear),
        warnings=result.warnings if result else (),
        understood=reading.understood(),
    )


def _is_one_point(stated: Stated) -> bool:
    """Then the rule on that point is worth giving too."""
    return len(stated.boxes.keys() & {"debt", "income", "assets", "vehicle", "pay", "earned_income", "resources"}) <= 1
