"""Has the model put an answer from the guides, manuals or papers in plain words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from casefacts.answering import checked_sentences
from casefacts.answering.answers import Answer
from casefacts.casework.library.ask import tidied
from casefacts.casework.services import Services
from casefacts.llm import ModelFailed


def can_be_written(services: Services, answer: Answer) -> bool:
    """The model never restates what the rules or the case say, nor an answer that weighs one source against another."""
    disputed = any(each.caution for each in answer.citations[:1]) or not answer.answer.endswith("]")
    return answer.answered and answer.method == "passages" and not disputed and not services.model.is_off


def writing(services: Services, question: str, answer: Answer) -> Iterator[checked_sentences.Claim | Answer]:
    """Each of the model's sentences once it has passed its check, and last the whole answer."""
    if not can_be_written(services, answer):
        yield answer
        return
    written: list[checked_sentences.Claim] = []
    material = checked_sentences.material(answer)
    try:
        services.model.check()
        reply = services.model.stream(checked_sentences.asking_for(tidied(question), material))
        for claim in checked_sentences.checked(reply, material):
            written.append(claim)
            if claim.citation:
                yield claim
    except ModelFailed as failure:
        yield replace(answer, model_note=f"No model was used: {failure}.")
    else:
        yield _as_written(answer, written, services.model.name)


def with_writing(services: Services, question: str, answer: Answer) -> Answer:
    return next(step for step in writing(services, question, answer) if isinstance(step, Answer))


def _as_written(answer: Answer, written: Sequence[checked_sentences.Claim], model: str) -> Answer:
    kept = [claim for claim in written if claim.citation]
    if not kept:
        return replace(
            answer, model_note=f"Nothing that {model} wrote was borne out by the passages, so it was dropped."
        )
    if not written[0].citation:  # It is the first that answers, and the rest only add to it.
        return replace(answer, model_note=f"What {model} wrote first was not borne out, so the source’s words stand.")
    dropped = f" Sentences dropped as not borne out: {len(written) - len(kept)}." if len(kept) < len(written) else ""
    note = f"Written by {model} and checked against the passages.{dropped}"
    return replace(answer, answer=" ".join(map(str, kept)), method="model", model_note=note)
