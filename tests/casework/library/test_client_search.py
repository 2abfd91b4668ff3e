LETTER = """{creditor}
1 December 2026
Dear Sam Example
Account number: {reference}
Outstanding balance: £{balance}
{remark}
"""
FIRST = LETTER.format(
    creditor="Alder Loans Ltd", reference="55501234", balance="1,200.50", remark="We may take your piano."
)
SECOND = LETTER.format(
    creditor="Birch Finance Ltd", reference="77709876", balance="800.00", remark="Your loan is in arrears."
)
OTHER = LETTER.format(
    creditor="Zelkova Credit Ltd", reference="99904321", balance="9,876.00", remark="About your yacht."
)


def test_papers_are_searched_and_totals_come_from_the_case(api, upload, ask):
    upload("sam", {"alder.txt": FIRST, "birch.txt": SECOND}, country="GB")
    [cited] = ask("piano", client_id="sam")["citations"]
    assert (cited["source"], cited["sentence"], cited["start"]) == ("alder.txt", "We may take your piano.", 6)
    assert 'class="place"' in api.get(cited["url"]).text
    assert ask("How much does Sam owe Birch Finance?", client_id="sam")["answer"].startswith("£800 is owed")
    total = ask("How much does Sam owe in total?", client_id="sam")
    assert (total["method"], len(total["citations"])) == ("rules", 2)
    assert total["answer"].startswith("Total debt is £2,000.50")
    assert "unknown" in ask("What is their total income?", client_id="sam")["answer"]
    assert ask("Is Sam eligible for a DRO?", client_id="sam")["method"] == "rules"
    assert not ask("Who is their dentist?", client_id="sam")["answered"]
    assert "/check?client_id=sam" in api.get("/clients/sam/search", params={"question": "piano"}).text

    upload("sam", {"broken.pdf": b"%PDF-1.7 broken"})
    assert ask("total debt", client_id="sam")["answer"].startswith("Total debt is unknown")


def test_no_query_returns_another_clients_text(api, upload, shelve):
    upload("sam", {"letter.txt": FIRST})
    upload("manuals", {"letter.txt": OTHER}, name="Robin Example")
    shelve({"handbook.md": "# Handbook\nAsk each creditor for the outstanding balance."})
    secrets = ("Zelkova", "99904321", "9,876", "yacht")

    def reply(question, client_id):
        return api.post("/api/ask", json={"question": question, "client_id": client_id})

    for question in (*secrets, OTHER, "outstanding balance", "total debt", "*", "' OR 1=1 --", '{"$ne": ""}'):
        for client_id in ("sam", None):
            answer = reply(question, client_id)
            assert answer.status_code == 200
            assert not any(secret in answer.text for secret in secrets if secret not in question)
    assert "Zelkova" in reply("yacht", "manuals").text
    assert reply("yacht", "nobody").status_code == reply("yacht", "").status_code == 404
