import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from casefacts.casework.intake import finding
from casefacts.domain.documents import PageRecord
from casefacts.domain.errors import PasswordNeeded, Unavailable, Unreadable
from casefacts.domain.pages import Origin
from casefacts.llm import Model
from casefacts.reading import read_file
from casefacts.reading.isolated import TOO_SLOW, Reader
from casefacts.reading.messages import Fault
from casefacts.settings import Settings
from scripts.fuzz_files import fuzz
from tests.reading.samples import PAYSLIP, payslip, pdf_of

PDF = pdf_of(payslip)


@pytest.fixture
def started():
    """Gives the processes that have been started since the test began."""
    earlier = set(psutil.Process().children())
    return lambda: [child for child in psutil.Process().children() if child not in earlier]


@pytest.fixture
def reader(started):
    with closing(Reader(1)) as reader:
        yield reader
    assert not started()


def stuck(reader, started, pool):
    """A call in progress, in a child that will not answer."""
    reader.read(b"warm", "a.txt")
    (child,) = started()
    child.suspend()
    call = pool.submit(reader.read, PDF, "a.pdf")
    time.sleep(0.3)
    return child, call


def test_it_starts_when_needed_and_gives_what_the_functions_give(reader, started):
    assert not started()
    locked = pdf_of(payslip, encrypt="secret")
    with pytest.raises(PasswordNeeded):
        reader.read(locked, "a.pdf")
    (page,) = reader.read(reader.unlock(locked, "secret"), "a.pdf")
    assert page.rows == read_file(PDF, "a.pdf")[0].rows
    assert page.rows[0][0].box.left == pytest.approx(0.1)
    assert len(started()) == 2
    assert all(child.nice() != psutil.Process().nice() for child in started())


def test_each_thread_gets_its_own_answer():
    texts = [f"Balance {n}.00" for n in range(40)]
    with closing(Reader()) as reader, ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda text: reader.read(text.encode(), "a.txt")[0].text, texts)) == texts


def test_a_crash_fails_only_the_file_in_hand_and_pictures_do_not_wait_for_it(reader, started):
    with ThreadPoolExecutor() as pool:
        child, call = stuck(reader, started, pool)
        waiting = pool.submit(reader.read, PDF, "b.pdf")
        assert reader.page_image(PDF, PageRecord(1, Origin.TEXT_LAYER)).startswith(b"\xff\xd8")
        child.kill()
        with pytest.raises(Unreadable, match="could not be read"):
            call.result()
        assert waiting.result()[0].text == PAYSLIP


def test_a_hang_fails_only_the_file_in_hand(started):
    with closing(Reader(1, seconds_a_page=3)) as reader, ThreadPoolExecutor() as pool:
        child, call = stuck(reader, started, pool)
        with pytest.raises(Unreadable, match="too long"):
            call.result()
        assert not child.is_running()
        assert reader.read(b"next", "a.txt")[0].text == "next"


def test_extraction_that_hangs_fails_only_the_file_in_hand(started, monkeypatch):
    def stop_the_child_once_it_has_read(pages):
        started()[0].suspend()
        return []

    model = Model.chosen_by(Settings(model="none"))
    with closing(Reader(1, seconds_a_page=3)) as reader:
        monkeypatch.setattr(finding, "stretches", stop_the_child_once_it_has_read)
        finder = finding.FactFinder(reader, model, model.reply, lambda query, passages: [])
        document, _ = finder.read(finding.new_document("1", "a.txt", b"Pay"), b"Pay")
        assert (document.status, document.error) == ("failed", TOO_SLOW)
        assert reader.read(b"next", "a.txt")[0].text == "next"


def test_shutting_down_does_not_blame_the_file(reader, started):
    with ThreadPoolExecutor() as pool:
        _, call = stuck(reader, started, pool)
        reader.close()
        with pytest.raises(Unavailable):
            call.result()
    with pytest.raises(Unavailable):
        reader.read(PDF, "a.pdf")


def test_a_child_past_the_memory_cap_ends():
    program = "from casefacts.reading import child; child.limits.MEMORY_BYTES = 10**8; x = b'x' * 10**8; child.main()"
    with subprocess.Popen([sys.executable, "-c", program, "0"], stdin=subprocess.PIPE) as child:
        assert child.wait(30) == 1


def test_children_die_with_a_killed_parent():
    program = (
        "from casefacts.reading.isolated import Reader; r = Reader(); r.read(b'a', 'a'); print(flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        (child,) = psutil.Process(parent.pid).children()
        parent.kill()
    for _ in range(200):
        try:
            if child.status() == psutil.STATUS_ZOMBIE:
                return
        except psutil.NoSuchProcess:
            return
        time.sleep(0.05)
    pytest.fail("the child outlived its parent")


def test_a_fault_of_our_own_is_not_called_damage(monkeypatch):
    monkeypatch.setattr("casefacts.reading.pdf.is_garbled", None)
    with pytest.raises(TypeError) as raised:
        read_file(PDF, "a.pdf")
    assert "pdf.py" in str(Fault.behind(raised.value))
    assert str(raised.value) not in str(Fault.behind(raised.value))


@pytest.mark.parametrize("count", [30, pytest.param(500, marks=pytest.mark.slow)])
def test_a_mutated_file_is_read_or_refused(count):
    assert set(fuzz(range(count))) == {"read", "refused"}
