"""One person's job or benefit, as far as its papers and the interview settle it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Self

from casefacts.domain.kinds import IncomeKind
from casefacts.domain.money import Frequency
from casefacts.domain.review import Source
from casefacts.programmes.snap.rules.household import Income
from casefacts.programmes.snap.rules.inputs import type_of
from casefacts.programmes.snap.rules.interview import About
from casefacts.programmes.snap.rules.partly_known import BEYOND_ANY_LIMIT, Figure, Incomes, Item, income_from
from casefacts.programmes.snap.rules.terms import IncomeType


@dataclass(frozen=True)
class Stream:
    item: Item
    basis: str = ""
    least: Incomes = ()
    most: Incomes = ()
    open_ended: bool = False
    asks: tuple[str, ...] = ()
    """The fields of `About` that would settle it."""

    def income(self, **given: Any) -> Income:
        kind = type_of(self.item.kind or IncomeKind.OTHER)
        return Income(type=kind, member_id=self.item.key, source=self.item.title, **given)

    def citing(self, evidence: Sequence[Source]) -> Self:
        return replace(self, item=replace(self.item, evidence=tuple(evidence)))

    def known(self, income: Income, basis: str, *, proven: bool) -> Self:
        item = replace(self.item, proven=proven, ended=income.ended)
        return replace(self, item=item, basis=basis, least=(income,), most=(income,))

    def unknown(self, basis: str, *asks: str) -> Self:
        return replace(self, basis=basis, most=(self.income(amount=BEYOND_ANY_LIMIT),), open_ended=True, asks=asks)

    def perhaps_over(self, why: str) -> Self:
        item = replace(self.item, proven=False)
        return replace(self, item=item, basis=f"{self.basis} {why}", least=(), asks=("continues", *self.asks))

    def ended(self, so_far: Decimal, basis: str) -> Self:
        """More may have come in the month of application than the papers show."""
        least, most = (self.income(amount=amount, ended=True) for amount in (so_far, BEYOND_ANY_LIMIT))
        item = replace(self.item, ended=True)
        return replace(self, item=item, basis=basis, least=(least,), most=(most,), open_ended=True, asks=("amount",))

    def as_answered(self, about: About, *, ended: bool, frequency: Frequency | None) -> Self:
        """For an `about` that gives the amount."""
        if not (often := about.frequency or frequency) and about.amount and not ended:
            return self.unknown("how often it is paid is not known.", "frequency")
        income = self.income(amount=about.amount, frequency=often or Frequency.MONTHLY, ended=ended)
        return self.known(income, "from the interview.", proven=False)


def as_figure(kind: IncomeType, streams: Sequence[Stream], blocked: Sequence[str]) -> Figure[Incomes] | None:
    """None where the papers say nothing of it."""
    if not streams and not blocked:
        return None
    least = tuple(income for stream in streams for income in stream.least)
    most = tuple(income for stream in streams for income in stream.most)
    basis = " ".join([*(f"{stream.item.title}: {stream.basis}" for stream in streams), *blocked])
    evidence = tuple(source for stream in streams for source in stream.item.evidence)
    if blocked:
        return replace(income_from(kind, most, basis, evidence), least=least)
    questions = tuple(stream.item.asked_at(field) for stream in streams for field in stream.asks)
    return Figure(least, most, basis, evidence, any(stream.open_ended for stream in streams), questions)
