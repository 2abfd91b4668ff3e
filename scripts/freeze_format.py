"""Keeps a small data folder as this release stores it, with what the API says of it, for later releases to open.

Run `python -m scripts.freeze_format NUMBER` once for each new stored format. Never remake an existing one.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import httpx

from tests import papers
from tests.servers import all_read, serving
from tests.waiting import until

FORMATS = Path(__file__).resolve().parents[1] / "tests" / "trust" / "formats"
_CLIENT = "/api/clients/C1"


def _fill(server: httpx.Client) -> list[str]:
    """Stores one of everything, and returns the addresses that show it."""

    def post(path: str, **body: object) -> httpx.Response:
        return server.post(path, **body).raise_for_status()

    post("/api/clients", json={"client_id": "C1", "name": "Sam Example", "country": "GB"})
    rows = "Date,Description,Amount,Balance\n13/11/2026,SHOP,-5.00,95.00\n14/11/2026,BUS,-2.00,93.00\n"
    files = {"letter.txt": papers.letter(), "pay.txt": papers.PAYSLIP, "bank.csv": rows}
    post(f"{_CLIENT}/documents", files=[("files", file) for file in files.items()])
    club = "The bowls club meets on the green on the first and third Monday, and all are welcome to come and play."
    post(f"{_CLIENT}/documents", files={"files": ("club.txt", club)})
    letter, *_, leaflet = all_read(server, "C1")
    post(f"{_CLIENT}/decisions", json={"action": {"type": "set_aside", "document_id": leaflet["id"]}})
    balance = next(fact for fact in papers.facts(letter) if fact["field"] == "balance_owed")
    post(f"{_CLIENT}/decisions", json={"action": {"type": "correct", "fact_id": balance["id"], "value": "1200"}})
    post(f"{_CLIENT}/decisions", json={"action": {"type": "add_debt", "name": "Cousin", "amount": 50}})
    post(f"{_CLIENT}/answers", json={"debt": {"owns_home": False}, "snap": {"household_size": 2}})
    server.patch(_CLIENT, json={"date_of_birth": "1980-02-29", "address": "1 Pretend Road"}).raise_for_status()
    server.patch(f"{_CLIENT}/handover", json={"recommended": "A Debt Relief Order"}).raise_for_status()
    server.put("/api/agency", json={"name": "Exampleton Advice"}).raise_for_status()
    post(f"{_CLIENT}/notes", json={"text": "Rang about the loan."})
    post(f"{_CLIENT}/upload-links")
    entry = post(f"{_CLIENT}/diary", json={"date": "2030-01-31", "text": "Ring Sam"}).json()
    server.put(f"{_CLIENT}/diary/{entry['id']}/tick").raise_for_status()
    post("/eligibility-check", json={"client_id": "C1"})
    post("/api/ask", json={"question": "What is the loan balance?", "client_id": "C1"})
    post("/api/manuals", files={"files": ("office.md", "# Opening hours\n\nThe office opens at nine on Tuesdays.\n")})
    until(lambda: all(manual["status"] == "read" for manual in server.get("/api/manuals").json()))
    run = post("/api/runs", json={"seed": 1, "cases": 5}).json()["id"]
    server.post("/admin/users", data={"name": "ann", "password": "an invented password"})
    server.post("/sign-in", data={"name": "ann", "password": "an invented password"})
    server.put(f"{_CLIENT}/advisers", json=["ann"]).raise_for_status()
    tails = ("", "/documents", "/answers", "/checks", "/checks/1", "/advisers", "/notes", "/handover")
    office = ["/api/manuals", "/api/agency", "/api/lessons", "/api/diary?ticked=true"]
    return [*(_CLIENT + tail for tail in tails), *office, f"/api/runs/{run}/mismatches"]


def main(number: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        with serving(folder) as server:
            said = {path: server.get(path).raise_for_status().json() for path in _fill(server)}
        FORMATS.mkdir(exist_ok=True)
        with (FORMATS / f"{number}.json").open("x", encoding="utf-8") as file:
            json.dump(said, file, ensure_ascii=False)
        shutil.make_archive(str(FORMATS / number), "zip", folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
