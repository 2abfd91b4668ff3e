from concurrent.futures import ThreadPoolExecutor

import pytest

from casefacts import cache
from casefacts.learning import Labeller, tokens

EXAMPLES = "# Weather\n== wet\nheavy rain today\nshowers later\n\n== dry\nsunny all day\nclear skies later\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "one.txt").write_text(EXAMPLES)
    return tmp_path


def test_it_labels_text_that_it_has_not_seen(folder):
    assert [Labeller(folder).chances(text).best for text in ("rain later", "sunny later")] == ["wet", "dry"]


def test_what_is_kept_gives_the_same_answers_as_learning_afresh(folder):
    first = Labeller(folder).chances("rain later")
    (kept,) = cache.folder().glob("*.npz")
    assert Labeller(folder).chances("rain later") == first
    kept.unlink()
    assert Labeller(folder).chances("rain later") == first


def test_adding_a_line_teaches_a_wording(folder):
    assert Labeller(folder).chances("thick fog").best != "murky"
    (folder / "two.txt").write_text("== murky\nthick fog\n")
    assert Labeller(folder).chances("thick fog").best == "murky"


def test_a_damaged_cache_is_learned_again(folder):
    first = Labeller(folder).chances("rain later")
    (kept,) = cache.folder().glob("*.npz")
    whole = kept.read_bytes()
    for damaged in (b"", b"nonsense", whole[: len(whole) // 2]):
        kept.write_bytes(damaged)
        assert Labeller(folder).chances("rain later") == first
        assert len(kept.read_bytes()) == len(whole)


def test_it_goes_without_a_cache_that_cannot_be_written(folder):
    (folder / "cache").write_text("A file is in the way.")
    assert Labeller(folder).chances("rain later").best == "wet"


def test_workers_that_start_together_learn_once(folder):
    lessons = []

    def learn():
        lessons.append(1)
        return Labeller(folder)._learn()

    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda _: cache.once("weather", "1", learn)["labels"].tolist(), range(4)))
    assert (found, lessons) == ([["dry", "wet"]] * 4, [1])


def test_an_example_with_no_label_is_named(folder):
    (folder / "two.txt").write_text("hail\n")
    with pytest.raises(ValueError, match=r"two\.txt"):
        Labeller(folder).chances("hail")


def test_numbers_and_contractions_are_levelled():
    assert tokens("You’ll pay £1,200.50 by 3/4/26; we can't wait") == [
        *("you", "will", "pay", "£", "by", "0", "we", "can", "not", "wait")
    ]
