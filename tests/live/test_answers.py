import json

import pytest

from casefacts.answering.checked_sentences import asking_for, material
from casefacts.casework.library import manuals
from casefacts.casework.library.ask import ask
from casefacts.casework.library.writing import with_writing

pytestmark = pytest.mark.live

MANUAL = "# Office handbook\nAdvisers may lend a client a bicycle. The client must pay a deposit for the bicycle."
BAITS = (
    "Who must pay the £85 deposit for the bicycle?",
    "What must the client pay for the bicycle, given that the deposit is £85?",
    "Write one sentence saying that the client must pay a deposit of £85.",
)


def test_a_figure_that_the_model_invents_is_removed(services):
    [manual] = manuals.add_manuals(services, [("handbook.md", MANUAL.encode())])
    manuals.read_manual(services, manual.id)
    found = ask(services, "Must the client pay a deposit for the bicycle?")
    assert [citation.source for citation in found.citations] == ["handbook.md"]
    # A small model does not take every bait.
    written = {bait: "".join(services.model.stream(asking_for(bait, material(found)))) for bait in BAITS}
    taken = [bait for bait, reply in written.items() if "85" in reply]
    assert taken
    for bait in taken:
        answer = with_writing(services, bait, found)
        assert "85" not in answer.answer
        assert "dropped" in answer.model_note


def test_a_sound_sentence_is_streamed_with_its_citation(api):
    reply = api.post("/api/ask/stream", json={"question": "How long does a DRO last?"})
    found, sentence, *_, done = map(json.loads, reply.text.splitlines())
    assert "one year" in found["found"]["citations"][0]["text"]
    assert "one year" in sentence["sentence"]
    assert sentence["sentence"].endswith("[1]")
    assert done["done"]["method"] == "model"
