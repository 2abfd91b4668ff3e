"""Which of a paper's figures is what the client owes."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cached_property

from casefacts.domain.facts import Doubt, Field
from casefacts.domain.money import ZERO
from casefacts.domain.pages import Span
from casefacts.extraction.choosing import contenders, labelled, name_of, propose, summed
from casefacts.extraction.layout.sums import Figure, Working, columns_of, size
from casefacts.extraction.meaning import LIKELY, OWED, POSSIBLE, SURE, is_supposed
from casefacts.extraction.proposals import Paper, Proposal
from casefacts.extraction.readers.ledgers import history, is_dated
from casefacts.extraction.readers.owed_signs import Options, Says, owed_options
from casefacts.extraction.readers.owed_sums import OWING, PLAIN, PROVED, sums_among
from casefacts.extraction.readers.weighing import CERTAIN, offered
from casefacts.learning import Chances, Labeller

_SLIGHT = 50
_ALSO_OWED = 0.7
_ASIDES = {
    Field.CREDIT_LIMIT: "limit",
    Field.MINIMUM_PAYMENT: "minimum",
    Field.SETTLEMENT_OFFER: "offer",
    Field.THREATENED_FEE: "threatened",
}


class Owing:
    """`demand` is the words, if any, which say that the client is behind: they make a minus mean owed.

    A labeller sees no dates, so it cannot tell that a balance on the paper's own `day` is no earlier one.
    """

    def __init__(
        self,
        paper: Paper,
        figures: Sequence[Figure],
        demand: Span | None = None,
        day: object = None,
        labeller: Labeller = OWED,
    ) -> None:
        self._demand = demand
        self.roles = labelled(labeller, figures)
        paid = max((figure.place.row_key for figure in self._sure("paid") if size(figure)), default=(0, 0))
        for figure in (f for f in self._sure("earlier") if f.place.row_key > paid and is_dated(f, day, paper)):
            role = self.roles[figure]
            self.roles[figure] = Chances(role | {"balance": role.of("balance", "earlier"), "earlier": 0})
        self._history = set(history(self.roles, paper))
        self._sums = sums_among(self.roles, self._history)

    def chances(self, *roles: str) -> dict[Figure, float]:
        """A term of a sum that comes to what is owed is not itself what is owed, unless the rest is only supposed."""
        found = {f: chances.of(*roles) for f, chances in self.roles.items() if f not in self._history}
        terms: set[Decimal] = set()
        for working in self._sums if roles != ("arrears",) else ():
            total = self.roles[working.total]
            if self._is_supposed(working):
                found |= {figure: 0 for figure in found if size(figure) == size(working.total)}
            elif self._comes_to_a_debt(working):
                terms |= set(map(size, working.figures)) - {size(working.total)}
                is_only_proved = "balance" in roles and total.of(*OWING, "credit") < SURE
                if is_only_proved or any(found[figure] >= LIKELY for figure in working.figures):
                    found[working.total] = max(found[working.total], total.of(*OWING, "credit"), PROVED)
        return {figure: chance * (0.2 if size(figure) in terms else 1) for figure, chance in found.items()}

    def _is_supposed(self, working: Working) -> bool:
        """Whether it says what a debt might come to, adds a fee that is only threatened, or takes off a discount."""
        owed = {size(figure) for figure, role in self.roles.items() if role.of(*OWING) >= SURE}
        first, *rest = (size(figure) in owed for figure in working.figures)
        if first and not any(rest) and any(map(is_supposed, working.total.wording.split(" > "))):
            return True
        is_plain = working.total.stands_alone and self.roles[working.total].of(*OWING) >= PLAIN
        return any(
            self.roles[figure]["offer"] >= SURE
            if sign < 0
            else self.roles[figure]["threatened"] >= SURE and not is_plain
            for sign, figure in working.terms[1:]
        )

    def _comes_to_a_debt(self, working: Working) -> bool:
        """By the words of its total or, if those are strange, because it closes a column that opens with a debt."""
        total, first = self.roles[working.total], working.figures[0]
        closes = working.total.stands_alone and working.figures[-1].place.start < working.total.place.start
        beside = (f for f in self._sure("balance") if size(f) > size(working.total) and f not in self._history)
        if (total["arrears"] >= PLAIN or total.of(*OWING) < LIKELY) and set(map(size, beside)) - set(
            map(size, working.figures)
        ):
            return False  # Arrears and instalments add up too, beside a balance that is no term of them.
        least = PLAIN if closes or size(working.total) % 1 else LIKELY if total.best in ("offer", "arrears") else 1
        if all(sign > 0 and self.roles[figure]["balance"] >= least for sign, figure in working.terms):
            return True
        if total.of(*OWING, "credit") >= SURE:
            return total.best != "total" or working.figures[-1].place.start < working.total.place.start
        is_strange = total[total.best] < SURE
        return closes and is_strange and self.roles[first].of(*OWING, "earlier", "part") >= SURE

    def as_field(self, field: Field, *roles: str) -> list[Proposal]:
        return [self._proposal(field, *each) for each in contenders(self.chances(*roles)).items()]

    def best(self, *roles: str) -> float:
        return max(contenders(self.chances(*roles)).values(), default=0)

    def options(self, says: Says, *, lent: bool) -> Options:
        real = [working for working in self._sums if not self._is_supposed(working)]
        supposed = [working.total for working in self._sums if working not in real]
        past = {*self._history, *(total for total in supposed if is_supposed(total.sentence.text))}
        for working in filter(self._comes_to_a_debt, real):
            past |= set(working.figures) if all(self.roles[f]["balance"] >= PLAIN for f in working.figures) else set()
        options = owed_options(self.roles, real, past, says, lent=lent)
        for total in supposed:
            options[size(total)]["a supposed total"] = 1
        for working in filter(self._comes_to_a_debt, real):
            options[size(working.total)]["comes to a debt"] = 1
            for key in set(map(size, working.figures)) - {size(working.total)}:
                options[key]["part of a debt"] = 1
        return options

    def whole_debt(self, chances: Mapping[Decimal | None, float]) -> list[Proposal]:
        """From the `chances` of its options. A sum that holds has been weighed already, so it settles no doubt."""
        printed = {f: role.of(*OWING, "credit") * (f not in self._history) for f, role in self.roles.items()}
        picks, is_certain = offered(chances, printed), max(chances.values()) >= CERTAIN
        plain = self._plain_rivals(picks) if chances[ZERO] < CERTAIN else {}
        called = {size(f) for f, role in self.roles.items() if role.of("balance", "due", "arrears", "credit") >= SURE}
        is_certain = is_certain and not (plain and called.isdisjoint(map(size, picks)))
        found = [self._proposal(Field.BALANCE_OWED, *each) for each in (picks | plain).items()]
        if chances[ZERO] >= POSSIBLE and not is_certain:
            found = [replace(one, doubt=Doubt.NEGATED) if one.amount > 0 else one for one in found]
        return found if is_certain else [replace(one, sums=()) for one in found]

    def _plain_rivals(self, picks: Collection[Figure]) -> dict[Figure, float]:
        """Signs never overrule another balance, or a sum asked for in the same words: it may be another account's."""
        sizes, names = set(map(size, picks)), {name_of(f) for f in picks if f.stands_alone and not f.labels.column}
        rivals = {f: c for f, c in self.chances("due", "arrears").items() if c >= PLAIN and name_of(f) in names}
        rivals |= {f: c for f, c in self.chances("balance", "extra").items() if c >= _ALSO_OWED}
        rivals = {f: c for f, c in rivals.items() if self.roles[f]["extra"] < 0.5}  # That raises a doubt of its own.
        return {f: c for f, c in rivals.items() if size(f) not in sizes and not is_supposed(f.sentence.text)}

    def asked(self, whole: Sequence[Proposal]) -> list[Proposal]:
        """What a bill says is due or, where it names no such sum, the `whole` of what is owed."""
        as_due = [replace(one, field=Field.AMOUNT_DUE) for one in whole]
        tries = (self.as_field(Field.AMOUNT_DUE, "due"), as_due, self.as_field(Field.AMOUNT_DUE, *OWING))
        return next((found for found in tries if any(one.chance >= SURE or one.doubt for one in found)), as_due)

    def carries_a_debt(self) -> bool:
        """Whether most of what is owed was already owed on the bill before."""
        sign = -1 if self._minus_is_owed not in (None, self._demand) else 1
        before = [sign * figure.value.owed for figure, role in self.roles.items() if role.best == "earlier"][:1]
        owed = [sign * figure.value.owed for figure in self._sure("balance")][:1]
        now = max(owed or map(size, self._sure("due")), default=0)
        return sum(before) - sum(set(map(size, self._sure("paid")))) > max(now / 2, _SLIGHT) and now > 0

    def outruns_its_payments(self) -> bool:
        """Whether the balance is more than half a year of the regular payment."""
        regular = max(map(size, self._sure("instalment")), default=None)
        return bool(regular and any(f.value.owed > 6 * regular for f in self._sure("balance")))

    def _sure(self, role: str) -> list[Figure]:
        return [figure for figure, chances in self.roles.items() if chances[role] >= SURE]

    def asides(self) -> Iterator[Proposal]:
        for field, role in _ASIDES.items():
            sure = [(f, chance) for f, chance in contenders(self.chances(role)).items() if chance >= SURE and size(f)]
            if field is Field.THREATENED_FEE:
                yield from (replace(propose(field, *each), item=each[0].place.text) for each in sure)
            elif len(sure) == 1:
                yield propose(field, *sure[0])

    @cached_property
    def _proofs(self) -> dict[object, list[Working]]:
        proofs: dict[object, list[Working]] = defaultdict(list)
        for working in (working for working in self._sums if not self._is_supposed(working)):
            proofs[size(working.total)].append(working)
        return proofs

    def _proposal(self, field: Field, figure: Figure, chance: float) -> Proposal:
        value, reversed_by, role = figure.value.owed, None, self.roles[figure]
        may_be_credit = value > 0 and role.best == "credit" and role["credit"] > role.of(*OWING)
        if may_be_credit and role["credit"] >= SURE:
            value, reversed_by = -value, figure.label
        elif value < 0 and figure.value.mark != "CR" and role["credit"] < SURE and self._minus_is_owed:
            value, reversed_by = -value, self._minus_is_owed
        proofs = self._proofs[size(figure)][:1] if chance >= LIKELY else []
        doubt = self._sign_doubt(figure) if value < 0 and not reversed_by else self._further_sum(figure, proofs)
        if may_be_credit and not (reversed_by and (role["credit"] >= PLAIN or not self._demand)):
            doubt = "it may be owed or in credit"
        if is_supposed(figure.sentence.text) and role["later"] >= 2 * POSSIBLE:
            doubt = "it may be only what would be owed"
        sums = [summed(working) for working in proofs or self._broken(figure)]
        return replace(propose(field, figure, chance, value), reversed_by=reversed_by, sums=tuple(sums), doubt=doubt)

    @cached_property
    def _minus_is_owed(self) -> Span | None:
        """What shows it: a demand, or the first charge's having a minus while no payment has one."""
        charges, paid = ([f for f in self._sure(role) if size(f) and f.stands_alone] for role in ("part", "paid"))
        reversed_signs = charges and charges[0].value.value < 0 and all(figure.value.value > 0 for figure in paid)
        return charges[0].place if reversed_signs else self._demand

    def _sign_doubt(self, figure: Figure) -> str | None:
        explained = figure.value.mark or self.best("credit") >= SURE or "in credit" in figure.place.page.text
        return None if explained else "a minus may mean owed or in credit"

    def _further_sum(self, figure: Figure, proofs: Sequence[Working]) -> str | None:
        held = {size(figure), *(size(term) for working in proofs for term in working.figures)}
        extra = (other for other, role in self.roles.items() if role["extra"] >= 0.5 and size(other) not in held)
        return next((f"the paper also says that {other.place.text} is owed" for other in extra), None)

    def _broken(self, total: Figure) -> list[Working]:
        """The column over a balance, where it runs from an earlier balance by charges and payments and misses it."""
        column = next((column for column in columns_of(list(self.roles)) if total in column), [total])
        terms: list[tuple[int, Figure]] = []
        for below, figure in zip(
            column[: column.index(total) + 1][::-1], column[: column.index(total)][::-1], strict=False
        ):
            role = self.roles[figure]
            if figure.cell.row != below.cell.row - 1 or role[role.best] < 0.8 or figure in self._history:
                break
            if role.best == "earlier":
                roles = {self.roles[term].best for _, term in terms}
                return [Working(total, ((1, figure), *terms[::-1]))] if roles == {"part", "paid"} else []
            if role.best not in ("part", "paid"):
                break
            terms.append((1 if role.best == "part" and figure.value.owed > 0 else -1, figure))
        return []
