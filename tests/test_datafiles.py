import pytest

from casefacts import datafiles
from casefacts.domain.errors import Unavailable
from casefacts.domain.manuals import Programme


def test_a_mistake_in_a_file_of_the_package_names_its_folders():
    path = datafiles.programmes_with("asking/glossary.yaml")[Programme("snap")]
    with pytest.raises(Unavailable, match=r"^programmes/snap/asking/glossary\.yaml cannot be used: title"):
        datafiles.load(path, dict[str, int])


def test_a_file_that_is_not_yaml_is_named_with_its_folder(tmp_path):
    (path := tmp_path / "words.yaml").write_text("names: [one")
    with pytest.raises(Unavailable, match=rf"^{tmp_path.name}/words\.yaml cannot be used"):
        datafiles.read(path)


@pytest.mark.parametrize(("text", "second"), [("b: 3", 3), ("# Nothing yet.", 2)])
def test_defaults_fill_only_what_a_file_leaves_out(tmp_path, text, second):
    (path := tmp_path / "words.yaml").write_text(text)
    assert datafiles.load(path, dict[str, int], defaults={"a": 1, "b": 2}) == {"a": 1, "b": second}
