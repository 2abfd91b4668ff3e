import json

from casefacts import recommend_form


def shortfalls(case):
    given, wanted = case["input"], case["expected"]
    got = recommend_form(**given)
    form = got["recommended_form"]
    last_resort = (
        form == "20-0995"
        and given["disagrees"]
        and given["decision_date"]
        and "new_evidence_needed" in got["edge_case_flags"]
        and got["vso_consultation_recommended"]
    )
    checks = {
        "form": form in wanted["good_fit"] if wanted["good_fit"] else form is None or last_resort,
        "closed": not {form, *got["alternative_forms"]} & set(wanted["closed"]),
        "deadlines": got["deadlines"] == wanted["deadlines"],
        "companions": set(wanted.get("companions", [])) <= set(got["companion_forms"]),
        "mention": set(wanted.get("mention", [])) <= set(got["edge_case_flags"]),
    }
    return [(case["id"], name) for name, holds in checks.items() if not holds]


def test_every_outside_case(shared):
    cases = [json.loads(line) for line in (shared / "cases" / "va.jsonl").read_text().splitlines()]
    assert cases
    assert [miss for case in cases for miss in shortfalls(case)] == []
