"""The package as users get it, run away from the checkout."""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.papers import criteria
from tests.servers import all_read, serving

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).resolve().parents[1]


def run(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("source", [wheel, lambda _: f"git+{CHECKOUT.as_uri()}"], ids=["wheel", "git"])
def test_check_and_the_demo_work(tmp_path, source):
    home = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", home)
    run(sys.executable, "-m", "pip", "--python", home, "install", "--quiet", "--no-deps", source(tmp_path))
    # The dependencies are borrowed rather than fetched again. Their folder's own link to the checkout is not followed.
    packages = Path(sysconfig.get_path("purelib", vars={"base": home}))
    (packages / "borrowed.pth").write_text("\n".join(path for path in sys.path if path.endswith("site-packages")))
    program = home / "bin" / "casefacts"

    tracked = run("git", "ls-tree", "-r", "--name-only", "HEAD:src", cwd=CHECKOUT).splitlines()
    assert [name for name in tracked if not (packages / name).exists()] == []
    bundled = packages / "casefacts" / "bundled"
    assert (bundled / "prompts" / "fields.yaml").exists()

    env = {"CASEFACTS_MODEL": "none", "XDG_CACHE_HOME": str(tmp_path / "cache")}
    result = run(program, "check", bundled / "sample_docs" / "near-miss", "--json", cwd=tmp_path, env=env)
    assert criteria(json.loads(result))["debt"]["gap"] == 1234

    with serving(tmp_path / "data", "--demo", program=program, cwd=tmp_path, env=env) as server:
        for client in server.get("/api/clients").json():
            assert {document["status"] for document in all_read(server, client["client_id"])} == {"read"}
        assert "51,234" in server.get("/clients/CLIENT123").text
        assert server.get("/api/clients/CLIENT123/handover/advice-letter.docx").content.startswith(b"PK")
        assert server.get("/api/clients/SAMPLE-VETERAN/va/forms/20-0995").content.startswith(b"%PDF")
        assert "£50,000" in server.post("/api/ask", json={"question": "What is the DRO debt limit?"}).json()["answer"]
    # The guides' vectors need the embedder, so no wheel holds them, and they are kept whenever it has loaded in time.
    learned = {path.stem for path in tmp_path.glob("cache/casefacts/*.npz")} - {"guides"}
    assert not learned, "something had to be learned after installing"
