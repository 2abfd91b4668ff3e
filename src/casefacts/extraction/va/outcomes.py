"""Follows a decision from line to line, and gathers what it says of each issue."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from casefacts.domain.facts import Field
from casefacts.domain.va import CODE_SHEET, IssueOutcome
from casefacts.extraction.meaning import SURE
from casefacts.extraction.proposals import Proposal
from casefacts.extraction.va.rulings import SURE_OF_A_RULING, Clause
from casefacts.extraction.va.senses import speaks_of

_SEVERAL = re.compile(
    r"\b(?:conditions|disabilities|issues|claims|matters|items|following|these|what)\b", re.IGNORECASE
)
_BY_NUMBER = re.compile(r"\b(?:issue|item|contention) (?:no\. |#)?([1-9])\b", re.IGNORECASE)
_IT = re.compile(r"\b(?:it|this|that|them)\b", re.IGNORECASE)
_ALL_OF_THEM = re.compile(r"^(?:both|neither|these|they|all|each)\b|\b(?:both|either|them)\b", re.IGNORECASE)
_CUTS = {IssueOutcome.REDUCED, IssueOutcome.SEVERED}
_RATINGS = ("ratings", "unrated")
_RETELLING = ("reasons", "favorable", "evidence", "rights")
LISTS = {"ratings": IssueOutcome.GRANTED, "unrated": IssueOutcome.DENIED, "issues": IssueOutcome.REMANDED}
"""The sections that name issues without ruling on them, and what being there may mean."""


@dataclass(eq=False)
class Ruled:
    name: str
    named: Clause
    section: str
    run: int
    """Which of the paper's sections, counting from the top."""
    rulings: list[Clause] = field(default_factory=list)
    terms: list[Clause] = field(default_factory=list)
    """The lines that may give its percentage and effective date."""
    explained: bool = False

    @property
    def outcome(self) -> IssueOutcome | None:
        return next((outcome for ruling in self.rulings for outcome in ruling.outcomes), None)

    def doubt_on(self, outcome: IssueOutcome, chance: float, *, rated: bool) -> str | None:
        """A regional office gives a percentage with a grant and none with a denial, which is a second witness."""
        if outcome in (IssueOutcome.REOPENED, IssueOutcome.VACATED):
            return "this does not say whether the benefit itself is granted"
        if rated and self.name.startswith("Service connection"):
            if outcome is IssueOutcome.GRANTED and chance < 0.97 and not any(one.percents for one in self.terms):
                return "no percentage is given with it"
            if outcome is IssueOutcome.DENIED and self.named.percents:
                return "a percentage is given with it"
        return None if chance >= SURE_OF_A_RULING else "its wording is unfamiliar"


@dataclass
class Outcomes:
    by_the_board: bool
    issues: list[Ruled] = field(default_factory=list)
    topic: Ruled | None = None
    """The issue that the paper is now speaking of."""
    section: str = "opening"
    _named: list[Clause] = field(default_factory=list)
    """The lines that name a condition where a ruling would."""
    _run: int = 0
    _of_the_whole: bool = False
    """The combined rating was spoken of last, so a bare percentage or date is its own, and no issue's."""
    _last: Clause | None = None
    _heading: Clause | None = None
    """An issue that has been named, whose outcome may follow."""
    _lead: Clause | None = None
    """An outcome that has been given, whose issues may follow."""
    _spoken_of: list[Clause] = field(default_factory=list)
    """The sentences that name a condition and await a ruling, which may only say "it"."""
    _titles: list[Clause] = field(default_factory=list)
    """The issues as first listed, to which a ruling may refer by number."""

    def open(self, section: str) -> None:
        self.section, self._run, self._lead = section, self._run + 1, None
        self._spoken_of = []

    def read(self, clause: Clause) -> None:
        # Words that no ruling uses may name a rare condition. In running text they are more likely just words.
        in_a_table = len(clause.line.cells) > 1 and not (self._heading and self._heading is self._last)
        refers_back = self._heading and _IT.search(clause.text)
        named = clause.subject.conditions or (clause.subject and (in_a_table or clause.is_led) and not refers_back)
        set_apart = clause.is_a_question or (self._lead and re.search(" [-–—] ", clause.text))
        titled = clause.is_title and (clause.subject.conditions or (set_apart and (named or self._lead)))
        if self.section in _RATINGS and clause.line.is_prose and clause.is_sure and not clause.is_title and named:
            self.open("decision")  # What was taken for a list of ratings held has begun to rule.
        if named and self.section in _RATINGS and not clause.line.is_prose:
            self._bare_issue(clause)
        elif clause.outcomes and named and (clause.is_sure or not (titled and self._lead)):
            self._heading = None if clause.is_sure else clause
            self._lead, self._spoken_of = self._lead if titled else None, []
            self._rule(clause, clause)
        elif titled or (clause.chances["issue"] >= 0.5 and (named or self._is_listed(clause))):
            self._bare_issue(clause)
        elif clause.outcomes:
            self._bare_outcome(clause)
        elif clause.chances["terms"] >= 0.5 and self.topic and not self._of_the_whole:
            self.topic.terms.append(clause)
        elif bool(self.topic and self._lead in self.topic.rulings) != clause.line.is_prose:
            self._lead = None  # Its list never began, or a heading that is not understood has ended it.
        self._remember(clause, titled=bool(titled))

    def _remember(self, clause: Clause, *, titled: bool) -> None:
        """A condition that it names may be ruled on later, or may need a question."""
        if clause.subject.conditions and clause.line.is_prose and not (clause.outcomes or titled):
            self._spoken_of.append(clause)
        self._last = clause
        if clause.subject.conditions or clause.outcomes or titled or clause.chances["combined"] >= SURE:
            self._of_the_whole = clause.chances["combined"] >= SURE and not clause.subject.conditions
        says_nothing = clause.chances["none"] >= 0.95 and not speaks_of(clause.text, "decide", "claim", "deny")
        is_background = clause.gist == "retold" or says_nothing
        in_place = self.section == "decision" or (self.section == "opening" and not is_background)
        is_listed = clause.is_title or clause.chances["issue"] >= SURE
        may_rule = in_place or clause.outcomes or (is_listed and self.section not in ("evidence", "rights"))
        if may_rule and (clause.subject.conditions or titled) and clause.chances.of("held", "combined") < SURE:
            self._named += [clause] * (self.section not in _RETELLING or not self.by_the_board)

    def nearest(self, clause: Clause) -> Ruled | None:
        """Within one list, only the very same words are the same issue."""

        def likeness(one: Ruled) -> int:
            dated = {"effective date" in name for name in (one.name, clause.name(None))}
            alike = one.named.subject.likeness(clause.subject) if len(dated) == 1 else 0
            return alike if one.run != self._run or alike == 3 else 0

        best = max((one for one in self.issues if one.section != "issues"), key=likeness, default=None)
        least = 1 if self.section in _RETELLING and clause.line.is_prose else 2
        return best if best and likeness(best) >= least else None

    def _is_listed(self, clause: Clause) -> bool:
        """Strange words may also be a heading, or the veteran's name at the head of the next page."""
        lead, above = self._lead, self.topic.named if self.topic and self._lead in self.topic.rulings else clause
        like_the_last = not (above.line.is_prose or clause.line.is_prose or _SEVERAL.search(clause.text))
        return bool(clause.subject and like_the_last and lead and lead.line.span.page is clause.line.span.page)

    def _bare_outcome(self, clause: Clause) -> None:
        is_a_sentence = clause.line.is_prose or (self._spoken_of and clause.text.endswith("."))
        stands_alone = not is_a_sentence and (not self._heading or _SEVERAL.search(clause.text))
        heads_a_list = stands_alone or re.search(r":$|\bthe following\b", clause.text)
        repeats = self.topic and self.topic.outcome in clause.outcomes and not self._spoken_of
        if heads_a_list and self.section not in LISTS:
            self._heading, self._lead = None, clause
        elif (number := _BY_NUMBER.search(clause.text)) and int(number[1]) <= len(self._titles):
            self._rule(self._titles[int(number[1]) - 1], clause)
        elif self._heading:
            self._rule(self._heading, clause)
            self._heading, self._spoken_of = None if clause.is_sure else self._heading, []
        elif repeats and self.topic and self.topic.terms[-1].line.adjoins(clause.line):
            self.topic.terms.append(clause)
        elif meant := self._meant_by(clause):
            for named in meant:
                self._rule(named, clause)
            self._spoken_of = []
        elif self.by_the_board and self.section == "decision" and not (self.topic and self.topic.run == self._run):
            self._rule(clause, clause)
        elif self.topic and IssueOutcome.PROPOSED in clause.outcomes and self.topic.named is self._last:
            self.topic.rulings.append(clause)  # A proposal has the shortest deadline, so it is never passed over.

    def _meant_by(self, ruling: Clause) -> list[Clause]:
        """The conditions just spoken of, where there is no doubt which it means."""
        said = [one for one in self._spoken_of if one.line.adjoins(ruling.line)] or self._spoken_of
        if self.by_the_board or self.section in _RETELLING or not said or any(map(self.nearest, said)):
            return []
        if all(said[0].subject.likeness(one.subject) for one in said):
            return said[:1]
        return said if _ALL_OF_THEM.search(ruling.text) and len({one.line for one in said}) == 1 else []

    def _bare_issue(self, clause: Clause) -> None:
        if self._lead:
            self._rule(clause, self._lead)
            return
        self._heading, self.topic = clause, self.nearest(clause)
        if not any(clause.subject.likeness(one.subject) > 1 for one in self._titles):
            self._titles.append(clause)
        if self.topic and self.section in _RETELLING:
            self.topic.explained = True
        if self.section == "issues" or (self.section in LISTS and not self.topic):
            self.issues.append(Ruled(clause.name(None), clause, self.section, self._run))
            self.topic = self.issues[-1]
        if self.topic and (self.section not in _RETELLING or clause.chances["issue"] >= 0.5):
            self.topic.terms.append(clause)

    def _explains(self, clause: Clause, issue: Ruled) -> bool:
        """A sentence that follows a ruling, and has only a shorter name for its condition."""
        is_shorter = (
            clause.subject.words <= issue.named.subject.words and issue.named.subject.likeness(clause.subject) > 1
        )
        ruled_in = (one.line for one in issue.rulings if one.is_sure)
        follows = any(line is not clause.line and line.adjoins(clause.line) for line in ruled_in)
        return is_shorter and follows and clause.line.is_prose and not self.by_the_board

    def _rule(self, named: Clause, ruling: Clause) -> None:
        if self.section in LISTS and not self.by_the_board:
            self._lead = None
            self._bare_issue(named)
            return
        if self._lead and IssueOutcome.PROPOSED in self._lead.outcomes and _CUTS.intersection(ruling.outcomes):
            ruling = self._lead
        outcome, same = next(iter(ruling.outcomes)), self.nearest(named)
        if self.topic and self._explains(named, self.topic) and (outcome is self.topic.outcome or not ruling.is_sure):
            self.topic.terms.append(ruling)
            return
        if same and self.section in _RETELLING:
            self.topic, same.explained = same, True
            same.terms += [ruling] * (outcome is same.outcome)
            return
        # The Board's order may be printed beside its list of issues.
        is_a_remand = self.section == "remand" and outcome is IssueOutcome.REMANDED
        is_an_order = is_a_remand or self.section in ("decision", "opening", "issues")
        if (self.by_the_board and not is_an_order) or (self.section in _RETELLING and not ruling.is_sure):
            return
        name = named.name(outcome, ruling.text)
        # The Board may rule on one issue for several periods or levels, and may also sum up before it orders.
        in_stages = self.by_the_board and (named.percents or (same and same.run == self._run))
        staged = in_stages or IssueOutcome.REOPENED in (outcome, same and same.outcome)
        if same and same.rulings and staged and named.text != same.named.text:
            name, same = named.text.rstrip("."), None
        if same and ruling.is_sure and not any(one.is_sure for one in same.rulings):
            same.rulings = []
        if same is None or not same.rulings:
            self.issues = [one for one in self.issues if one is not same]
            self.issues.append(same := Ruled(name, named, self.section, self._run, terms=same.terms if same else []))
        same.rulings.append(ruling)
        same.terms += dict.fromkeys([named, ruling])
        self.topic = same

    def proposals(self, *, remands: bool) -> Iterator[Proposal]:
        """`remands` says that the paper has a remand, which in an older Board decision has no order of its own."""
        ruled = [issue for issue in self.issues if issue.rulings]
        for issue, ruling in ((one, ruling) for one in ruled for ruling in one.rulings):
            label = ruling.line.span
            place = issue.named.line.span if ruling.text.endswith(":") else label
            for outcome, chance in ruling.outcomes.items() if ruling is issue.rulings[0] or ruling.is_sure else ():
                value = "granted" if self.by_the_board and outcome == "increased" else outcome
                doubt = issue.doubt_on(outcome, chance, rated=not self.by_the_board)
                yield Proposal(Field.ISSUE_OUTCOME, value, place, label, doubt=doubt, item=issue.name, chance=chance)
        coded = [one for one in self.issues if one.section in _RATINGS and not (ruled or self.by_the_board)]
        for issue in self.left_out() if remands else coded:
            doubt = "it is a listed issue that is not in the order, so it is taken to be remanded" if ruled else None
            doubt = doubt if remands or issue.explained else "a code sheet lists earlier decisions too"
            value, place, role = LISTS[issue.section], issue.named.line.span, None if remands else CODE_SHEET
            yield Proposal(Field.ISSUE_OUTCOME, value, place, place, doubt=doubt, item=issue.name, role=role)
        # An issue whose wording is not understood is offered for review, so that it is never silently lost.
        known = [one.named.subject for one in self.issues]
        for clause in self._named:
            conditions = (one for each in known for one in each.conditions)
            alike = (one.may_be(other) for one in conditions for other in clause.subject.conditions)
            shortened = any(clause.condition.lower() in one.name.lower() for one in self.issues)
            if not (shortened or any(alike) or any(map(clause.subject.likeness, known))):
                known.append(clause.subject)
                guess, place = IssueOutcome(clause.chances.among(list(IssueOutcome)).best), clause.line.span
                yield Proposal(Field.ISSUE_OUTCOME, guess, place, place, item=clause.name(guess), chance=0)

    def left_out(self) -> list[Ruled]:
        """The issues that an older Board decision lists at its top and does not order. Each order takes the nearest."""
        listed = left = [one for one in self.issues if one.section == "issues"]
        for order in (one.named.subject for one in self.issues if one.rulings and listed):
            nearest = max(listed, key=lambda one: (one.named.subject.likeness(order), one in left))
            within = [one for one in left if set() < {*one.named.subject.conditions} < {*order.conditions}]
            left = [one for one in left if one is not nearest and one not in within]
        return left
