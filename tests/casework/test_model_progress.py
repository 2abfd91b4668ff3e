import threading
from contextlib import ExitStack

from fastapi.testclient import TestClient

from casefacts.casework.clients import create_client
from casefacts.casework.intake import receiving
from casefacts.casework.services import open_services
from casefacts.web.app import create_app
from tests.casework.test_model_faults import faulty_ollama
from tests.waiting import until

LETTER = (
    "Pretend Finance Ltd\nAgreement number: 10020030\n\nYour loan is in default.\n\nQuantum: £81.40\nQuiddity: £12.00\n"
)


def test_the_overview_says_which_file_a_slow_model_is_being_asked_about(settings):
    hanging = ExitStack()
    url, asked = hanging.enter_context(faulty_ollama(None))
    with open_services(settings.model_copy(update={"ollama_url": url, "model": "small"})) as services:
        web = TestClient(create_app(services), base_url="http://127.0.0.1:8102")
        client = create_client(services, "C1", "Sam Example")
        (document,) = receiving.accept(services, client, [("odd.txt", LETTER.encode())])
        reading = threading.Thread(target=receiving.read_document, args=(services, document.id))
        with hanging:
            reading.start()
            until(lambda: asked)
            assert "being asked about odd.txt (question 1)" in web.get("/clients/C1").text
        reading.join()
        assert "being asked" not in web.get("/clients/C1").text
