"""Invented clients whose truth is known, with papers and decisions coming and going in any order, on the real store."""

import itertools
from dataclasses import dataclass, field, replace
from decimal import Decimal

from hypothesis import HealthCheck, given, note, settings
from hypothesis import strategies as st

from casefacts.casework.checks import review
from casefacts.casework.checks.held import held
from casefacts.casework.clients import create_client
from casefacts.casework.intake import receiving
from casefacts.casework.upkeep import erase
from casefacts.combining import combine
from casefacts.combining.rereading import carried_over
from casefacts.domain.decisions import Confirm, Correct, Edit, SetAside
from casefacts.domain.documents import Kind
from casefacts.domain.facts import Status
from casefacts.store import decisions, documents
from tests.combining.papers import TODAY, Doubtful, budget, check, letter, main_fact, paper, payslip

NAME = "Jo Smith"
POUNDS = st.decimals(1, 20000, places=2)
_references = itertools.count(1)


@dataclass(eq=False)
class Thing:
    """A debt, or the rent on a budget. Its truth is the newest of its papers in use."""

    lender: str | None
    number: str | None
    papers: list = field(default_factory=list, repr=False)
    """Oldest first, each with the amount that is really printed on it."""
    flagged: list = field(default_factory=list, repr=False)


class Office:
    def __init__(self, services, data):
        self.services, self.draw = services, data.draw
        self.client = create_client(services, f"H{next(_references)}", NAME)
        self.months = iter(f"{year}-{month:02}-01" for year in (2025, 2026) for month in range(1, 12))
        lenders = self.draw(st.lists(st.sampled_from(["Aster", "Birch"]), min_size=1, max_size=3))
        self.debts = [Thing(lender, f"{n + 1}" * 4 + "7070") for n, lender in enumerate(lenders)]
        self.rent = Thing(None, None)
        self.hold(payslip("1000.00", holder=NAME))

    def __str__(self):
        truth = [[(document.id, str(amount)) for document, amount in each.papers] for each in (*self.debts, self.rent)]
        shown = [
            (line.name, line.reference, str(line.amount.low), str(line.amount.high), line.fraud)
            for line in self.case.debts
        ]
        return f"{truth} shown as {shown}, asking {[item.question for item in self.case.review_items]}"

    def hold(self, document):
        document = replace(document, sha256=document.sha256 or document.id)
        with self.services.database.writing() as connection:
            documents.add(connection, self.client.key, document)
            documents.save_result(connection, document, 1)
        return document

    def decide(self, action):
        return review.decide(self.services, self.client, action, "Ann", seen=held(self.services, self.client).revision)

    @property
    def case(self):
        return review.review(self.services, self.client).case

    def totals(self):
        result = check(self.case)
        return result.debt_totals.owed, result.budget.spending, result.budget.income

    def choose(self, things):
        with_papers = [thing for thing in things if thing.papers]
        return self.draw(st.sampled_from(with_papers)) if with_papers else None

    def any_paper(self, thing):
        return thing.papers[self.draw(st.integers(0, len(thing.papers) - 1))][0]

    def line_of(self, thing):
        case, files = self.case, {document.id for document, _ in thing.papers[-1:]}
        lines = (line for line in (*case.debts, *case.spending) if any(s.document_id in files for s in line.sources))
        return next(lines)

    # What can happen

    def a_letter_comes(self):
        debt = self.draw(st.sampled_from(self.debts))
        # Two debts that agree to the penny and print no number could be told apart by nobody.
        owed = self.draw(st.integers(1, 20000)) + Decimal(debt.number[:2]) / 100
        read = self.draw(st.sampled_from([str(owed), Doubtful(owed), Doubtful(owed + 900), [str(owed), str(owed + 5)]]))
        sold = {"original_creditor": debt.lender} if self.draw(st.booleans()) else {}
        number = self.draw(st.sampled_from([debt.number, debt.number, None]))
        made = letter(
            "Kestrel Recoveries" if sold else debt.lender,
            read,
            next(self.months),
            reference=number,
            holder=NAME,
            **sold,
        )
        debt.papers.append((self.hold(made), owed))

    def a_budget_comes(self):
        rent = self.draw(POUNDS)
        self.rent.papers.append((self.hold(budget({"Rent": str(rent)}, document_date=next(self.months))), rent))

    def a_partners_letter_comes(self):
        if self.choose(self.debts):
            self.hold(letter("Dock", str(self.draw(POUNDS)), holder="Mr Pat Other", reference="90909090"))

    def a_copy_or_a_leaflet_comes_and_goes(self):
        before, thing = self.totals(), self.choose([*self.debts, self.rent])
        extra = paper(Kind.FORECAST)
        if thing and self.draw(st.booleans()):
            original = self.any_paper(thing)
            facts = tuple(replace(fact, id=f"copy{fact.id}") for fact in original.parts[0].facts)
            extra = replace(
                original, id=extra.id, filename="a copy.pdf", parts=(replace(original.parts[0], facts=facts),)
            )
        self.hold(extra)
        assert self.totals() == before
        erase.erase_document(self.services, self.client, extra.id)

    def a_figure_is_settled(self):
        if debt := self.choose(self.debts):
            document, owed = debt.papers[-1]
            fact = main_fact(document)
            right = fact.amount == owed and fact.status is Status.NEEDS_REVIEW
            self.decide(Confirm(fact.id) if right else Correct(fact.id, str(owed)))

    def the_amount_is_typed(self):
        if thing := self.choose([*self.debts, self.rent]):
            self.decide(Edit(self.line_of(thing).id, amount=thing.papers[-1][1]))

    def a_flag_is_set(self):
        if debt := self.choose(self.debts):
            debt.flagged.append(self.decide(Edit(self.line_of(debt).id, fraud=True)))

    def the_oldest_paper_goes(self):
        if thing := self.choose([*self.debts, self.rent]):
            document, _ = thing.papers.pop(0)
            if self.draw(st.booleans()):
                self.decide(SetAside(document.id))
            else:
                erase.erase_document(self.services, self.client, document.id)

    def a_paper_is_read_again(self):
        if thing := self.choose([*self.debts, self.rent]):
            document, before = self.any_paper(thing), self.totals()
            facts = tuple(replace(fact, id=f"again{fact.id}") for fact in document.parts[0].facts)
            receiving.read_again(self.services, self.client, document.id)
            with self.services.database.writing() as connection:
                filed, made = documents.get(connection, document.id), decisions.for_client(connection, self.client.key)
                anew = replace(document, parts=(replace(document.parts[0], facts=facts),))
                documents.save_result(connection, carried_over(filed.last_parts, anew, made), filed.attempt)
            assert self.totals() == before

    # What must hold

    def the_truth_is_in_range(self):
        owed, spending, _ = self.totals()
        for shown, things in ((owed, self.debts), (spending, [self.rent])):
            truth = sum((thing.papers[-1][1] for thing in things if thing.papers), Decimal(0))
            if any(thing.papers for thing in things):
                assert (shown.low or 0) <= truth <= (truth if shown.high is None else shown.high)

    def no_decision_is_lost_silently(self):
        now = review.review(self.services, self.client)
        asked = " ".join(item.question for item in now.case.review_items)
        summaries = {decision.id: decision.summary for decision in now.decisions}
        for debt in self.debts:
            files = {document.id for document, _ in debt.papers}
            flagged = any(line.fraud for line in now.case.debts if any(s.document_id in files for s in line.sources))
            assert not flagged or debt.flagged
            if debt.flagged and not flagged:
                said = asked + " ".join(now.case.warnings)
                assert any(summaries[decision.id] in said for decision in debt.flagged) or "no longer in use" in asked

    def the_order_of_upload_is_nothing(self):
        records = held(self.services, self.client)
        shuffled = self.draw(st.permutations(records.papers))
        cases = [
            combine(each, tuple(records.made.values()), as_of=TODAY, client_name=NAME)
            for each in (records.papers, shuffled)
        ]
        assert cases[0] == cases[1]


EVENTS = [
    *[Office.a_letter_comes] * 3,
    Office.a_budget_comes,
    Office.a_partners_letter_comes,
    Office.a_copy_or_a_leaflet_comes_and_goes,
    Office.a_figure_is_settled,
    Office.the_amount_is_typed,
    *[Office.a_flag_is_set, Office.the_oldest_paper_goes] * 2,
    Office.a_paper_is_read_again,
]


@settings(max_examples=30, phases=["generate"], suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(EVENTS), min_size=6, max_size=16), st.data())
def test_through_any_history_the_truth_is_in_range_and_no_decision_is_lost(services, events, data):
    office = Office(services, data)
    for event in (Office.a_letter_comes, *events):
        event(office)
        note(f"{event.__name__}: {office}")
        office.the_truth_is_in_range()
        office.no_decision_is_lost_silently()
    office.the_order_of_upload_is_nothing()
