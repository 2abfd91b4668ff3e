"""Which of a paper's figures is what the client owes."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cached_property

from casefacts.domain.facts import Field
from casefacts.domain.money import ZERO
from casefacts.domain.pages import Span
from casefacts.extraction.choosing import contenders, labelled, propose, summed
from casefacts.extraction.layout.sums import Figure, Working, columns_of, size, step
from casefacts.extraction.meaning import LIKELY, OWED, POSSIBLE, SURE, is_supposed
from casefacts.extraction.proposals import Paper, Proposal
from casefacts.extraction.readers.ledgers import history, is_dated
from casefacts.extraction.readers.owed_sums import MOST_OWED, OWING, PLAIN, PROVED, sums_among
from casefacts.learning import Chances

_UNFAMILIAR = 0.35
_SLIGHT = 50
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

    def __init__(self, paper: Paper, figures: Sequence[Figure], demand: Span | None = None, day: object = None) -> None:
        self._demand = demand
        self.roles = labelled(OWED, figures)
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
                holds_arrears = any(size(figure) < size(working.total) for figure in self._sure("arrears"))
                is_only_proved = is_only_proved or (holds_arrears and "balance" in roles and not self._sure("balance"))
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
        asked = {size(figure) for figure, role in self.roles.items() if role["due"] >= PLAIN}
        closes = closes and not any(sign < 0 and size(figure) in asked for sign, figure in working.terms)
        # Charges less a payment leave what is owed, whatever the last line is called.
        moves = [(sign, self.roles[figure].best) for sign, figure in working.terms]
        if closes and set(moves) == {(1, "part"), (-1, "paid")} and total.best in ("part", "total", "other"):
            return not self._sure("arrears") or total.best != "other"
        # An offer to settle for all that its lines come to is no discount.
        in_full = total.best == "offer" and all(sign > 0 for sign, _ in working.terms)
        is_all = self.roles[first]["part"] >= SURE and all(role.of(*OWING) < SURE for role in self.roles.values())
        opens = is_all or self.roles[first].of(*OWING, "earlier") >= SURE
        is_demanded = is_all and bool(self._demand) and total.best in ("part", "earlier", "other")
        # What an earlier balance leads to is today's, unless something else is.
        is_paid_since = any(f.place.row_key > working.total.place.row_key for f in self._sure("paid"))
        is_carried = self.roles[first].best == "earlier" and total.best in ("earlier", "part", "other")
        is_the_last = is_carried and not (self._sure("balance") or is_paid_since)
        return closes and (total[total.best] < SURE or in_full or is_demanded or is_the_last) and opens

    def as_field(self, field: Field, *roles: str) -> list[Proposal]:
        return [self._proposal(field, *each) for each in contenders(self.chances(*roles)).items()]

    def best(self, *roles: str) -> float:
        return max(contenders(self.chances(*roles)).values(), default=0)

    def whole_debt(self, field: Field = Field.BALANCE_OWED, *, arrears: bool) -> list[Proposal]:
        """The balance or, where none is named, what is asked for. With `arrears`, what is overdue is the debt too."""
        asked = ("balance", "credit", "due", *["arrears"] * arrears)
        held = () if self._demand and self.best("balance") >= PROVED else ("credit",)
        first = ("balance", *held) if field is Field.BALANCE_OWED else ("due",)
        for roles in (first, asked, (*asked, "total")):
            picks = contenders(self._with_a_lone_sum(self.chances(*roles)))
            if max(picks.values(), default=0) >= SURE:
                break
        picks = {f: chance for f, chance in picks.items() if not any(_is_one_of_several(f, other) for other in picks)}
        if picks and max(picks.values()) >= SURE:
            # What is due now is a part of the arrears, or the arrears of what is due.
            top = max(picks, key=size)
            if roles == asked and picks[top] >= SURE:
                rivals = ("balance", self.roles[top].best)
                picks = {f: c for f, c in picks.items() if f is top or self.roles[f].best in rivals}
            if self.roles[top].best == "balance":
                picks = {f: c for f, c in picks.items() if f is top or not self._may_be_missed(f)}
            others = self._totals_of(top) | self._led_to(top) | self._beside_a_weak(top, picks[top])
            others |= self._larger(top, {*asked, "arrears"} if field is Field.BALANCE_OWED else ())
            supposed = {size(working.total) for working in self._sums if self._is_supposed(working)}
            picks = {f: chance for f, chance in others.items() if size(f) not in supposed} | picks
            if not is_supposed(top.sentence.text):
                picks = {f: c for f, c in picks.items() if not (picks[top] >= PLAIN and is_supposed(f.sentence.text))}
        return [self._proposal(field, figure, chance) for figure, chance in picks.items()]

    def _may_be_missed(self, figure: Figure) -> bool:
        """Beside a larger balance, a sum that reads like arrears, is less than them, or is the instalments due."""
        due = [size(f) for f, role in self.roles.items() if role.best in ("due", "instalment") and f.stands_alone]
        is_less = size(figure) < max(map(size, self._sure("arrears")), default=0)
        return is_less or self.roles[figure]["arrears"] >= 2 * POSSIBLE or (len(due) > 1 and sum(due) == size(figure))

    def _with_a_lone_sum(self, chances: dict[Figure, float]) -> dict[Figure, float]:
        """A paper that demands money names the debt. So a likely sum is sure if it has no rival, and is the largest.

        Only one sum is the arrears, and a paper's only sum is no part of another.
        And what was owed before still is, if no payment is told of after it.
        """
        overdue = min(map(size, self._sure("arrears")), default=None)
        paid = max((f.place.row_key for f in self._sure("paid") if size(f)), default=(0, 0))
        largest = max(map(size, chances), default=ZERO)
        is_alone = all(size(figure) == largest for figure in chances if chances[figure] >= POSSIBLE)
        is_alone = is_alone and not (overdue or self._sure("instalment"))
        sizes = set(map(size, chances))
        is_alone = is_alone and not any(largest - each in sizes for each in sizes if 0 < each < largest)
        weighed = {
            figure: chance
            + self.roles[figure]["part"] * (len(sizes) == 1)
            + self.roles[figure]["arrears"] * (overdue is not None and overdue < size(figure))
            + self.roles[figure]["earlier"] * (is_alone and size(figure) == largest and paid <= figure.place.row_key)
            for figure, chance in chances.items()
        }
        lone = max(chances, key=lambda figure: (chances[figure] >= LIKELY, weighed[figure]), default=None)
        if not (self._demand and lone and weighed[lone] >= LIKELY):
            return chances
        has_a_rival = any(chances[f] >= max(2 * POSSIBLE, weighed[lone] / 2) for f in chances if size(f) != size(lone))
        larger = (self.roles[figure] for figure in chances if size(figure) > size(lone))
        is_clear = all(other.of("limit", "earlier", "other", "later") >= 0.8 for other in larger)
        could_be = self.roles[lone].of("paid", "offer", "threatened", "limit", "instalment", "rent") < LIKELY
        return chances | {lone: max(chances[lone], SURE)} if is_clear and could_be and not has_a_rival else chances

    def _beside_a_weak(self, owed: Figure, chance: float) -> dict[Figure, float]:
        """Any other sum that may be owed, or is a total, is a rival to one whose words are weak and prove nothing."""
        others = (f for f, role in self.roles.items() if role.of("balance", "total") >= SURE and size(f) != size(owed))
        is_weak = chance < PROVED and not self._proofs[size(owed)]
        return {figure: LIKELY for figure in others if is_weak and figure not in self._history}

    def _totals_of(self, owed: Figure) -> dict[Figure, float]:
        """Unless it is plain, what it is a term of is a rival, whatever that is called. The sum proves neither."""
        sums = (one for one in self._sums if (1, size(owed)) in [(sign, size(f)) for sign, f in one.terms])
        totals = (one.total for one in sums if size(one.total) % 1)
        rivals = (f for f in totals if self.roles[f].of("later", "limit", "offer", "earlier", "other") < PLAIN)
        return dict.fromkeys(rivals, POSSIBLE) if self.roles[owed].of("balance", "due") < PLAIN else {}

    def _led_to(self, owed: Figure) -> dict[Figure, float]:
        """Later sums that are it with charges added or, unless it is plain, with something taken off."""
        order = list(self.roles)
        later = [f for f in order[order.index(owed) + 1 :] if f not in self._history and size(f)]
        moves = [(1, figure) for figure in later if self.roles[figure]["part"] >= SURE]
        if self.roles[owed]["balance"] < PLAIN:
            moves += [(-1, figure) for figure in later if self.roles[figure].best == "paid"]
        ends = [f for f in later[: 4 * MOST_OWED] if self.roles[f].of("later", "other") < 0.8 and step(owed, f, moves)]
        if self.roles[owed]["balance"] < PLAIN and owed.sentence.is_prose:
            sizes = set(map(size, self.roles)) - {0}
            ends += [
                f for f in later if self.roles[f]["balance"] >= LIKELY and size(owed) - size(f) in sizes - {size(f)}
            ]
        return dict.fromkeys(ends, LIKELY)

    def _larger(self, top: Figure, roles: Collection[str]) -> dict[Figure, float]:
        """Larger sums that may be owed too, or that stand out on the page with words that are not understood."""
        terms = {figure for working in self._sums for figure in working.figures}
        # Where nothing has been paid, no part is larger than the whole.
        unknown = (*OWING, *["part"] * (self.roles[top].best in ("due", "arrears") and not self._sure("paid")))
        known = {size(f) for f, role in self.roles.items() if role[role.best] >= SURE and role.best not in unknown}
        known -= {size(figure) for figure, role in self.roles.items() if role.of("balance", "due") >= PLAIN}
        chances = {
            figure: max(chance, 0.5 * self._is_strange(figure, chance, top))
            for figure, chance in self.chances(*roles).items()
            if size(figure) > size(top) and figure not in terms and size(figure) not in known and roles
        }
        # Arrears are only a part of most debts, so any larger sum that may be owed is a rival to them.
        least = (
            POSSIBLE if self.roles[top].best == "arrears" else 0.5 if self.roles[top].of(*OWING) >= PLAIN else LIKELY
        )
        return {figure: min(chance, LIKELY) for figure, chance in contenders(chances).items() if chance >= least}

    def _is_strange(self, figure: Figure, chance: float, top: Figure) -> bool:
        """In a sentence, unless another sum on the paper leads from it to the balance."""
        best = max(self.roles[figure].values())
        if self.roles[figure].best == "part" and best >= SURE:
            return figure.stands_alone
        is_explained = self.roles[top]["balance"] >= PLAIN and size(figure) - size(top) in map(size, self.roles)
        return (figure.stands_alone and best < _UNFAMILIAR) or (
            best < 0.5 and chance >= 2 * POSSIBLE and not is_explained
        )

    def by_elimination(self) -> list[Proposal]:
        """Where nothing is called the balance: the figures that are not plainly something else.

        One alone is the debt if it has a label of its own, or is what was owed before and is still demanded.
        """
        left = {
            size(f): f
            for f, role in self.roles.items()
            if f not in self._history and size(f) and (role[role.best] < SURE or role.best in ("earlier", "part"))
        }
        only = next(iter(left.values())) if len(left) == 1 and self.best("paid", "instalment") < LIKELY else None
        unpaid = only and self._demand and self.roles[only].best == "earlier"
        is_sure = unpaid or (only and only.stands_alone and self.best("offer") >= SURE)
        largest = sorted(left.values(), key=size)[-3:]
        return [self._proposal(Field.BALANCE_OWED, figure, SURE if is_sure else POSSIBLE) for figure in largest]

    def carries_a_debt(self) -> bool:
        """Whether most of what is owed was already owed on the bill before."""
        sign = -1 if self._minus_is_owed not in (None, self._demand) else 1
        before = [sign * figure.value.owed for figure, role in self.roles.items() if role.best == "earlier"][:1]
        owed = [sign * figure.value.owed for figure in self._sure("balance")][:1]
        now = max(owed or map(size, self._sure("due")), default=0)
        return sum(before) - sum(set(map(size, self._sure("paid")))) > max(now / 2, _SLIGHT) and now > 0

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
        proofs = self._proofs[size(figure)][:1] if chance >= LIKELY and not self._may_be_a_part(figure) else []
        doubt = self._sign_doubt(figure) if value < 0 and not reversed_by else self._further_sum(figure, proofs)
        if may_be_credit and not (reversed_by and (role["credit"] >= PLAIN or not self._demand)):
            doubt = "it may be owed or in credit"
        later = (f for f in self._sure("paid") if f.sentence.is_prose and f.place.row_key > figure.place.row_key)
        if value > 0 and role["balance"] < PLAIN and size(figure) in map(size, later):
            doubt = "the paper also shows the same sum as paid"
        if is_supposed(figure.sentence.text) and role["later"] >= 2 * POSSIBLE:
            doubt = "it may be only what would be owed"
        sums = [summed(working) for working in proofs or self._broken(figure)]
        return replace(propose(field, figure, chance, value), reversed_by=reversed_by, sums=tuple(sums), doubt=doubt)

    def _may_be_a_part(self, figure: Figure) -> bool:
        """Arrears add up too. Their sum does not show that a larger balance, which is no term of it, is not owed."""
        terms = {size(term) for working in self._proofs[size(figure)] for term in working.figures}
        larger = (f for f, chance in self.chances("balance").items() if chance >= PLAIN and size(f) > size(figure))
        return any(size(other) not in terms for other in larger)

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


def _is_one_of_several(part: Figure, whole: Figure) -> bool:
    """As in "6 payments of £25.00, making £150.00"."""
    counts = re.findall(r"\b([0-9]{1,2}) [a-z ]+ of $", part.before)
    return any(int(count) > 1 and int(count) * size(part) == size(whole) for count in counts)
