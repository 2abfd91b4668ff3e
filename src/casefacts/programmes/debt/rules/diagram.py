"""The decision tree, with this case's path marked. The SVG uses attributes alone, so a strict CSP allows it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

from casefacts.domain.assessment import Criterion, Outcome
from casefacts.domain.money import show
from casefacts.domain.ranges import Range
from casefacts.programmes.debt.rules.other_conditions import Condition
from casefacts.programmes.debt.rules.position import LIMITS
from casefacts.programmes.debt.rules.result import FILLS, STATUS_WORDS, Diagram, show_range

_INK, _FAINT = "#1b1b1b", "#767676"
_BOX_WIDTH, _BOX_HEIGHT, _ROW, _MARGIN, _EXIT_LEFT, _EXIT_WIDTH = 390, 48, 76, 10, 470, 130
_CAN_ONLY_ASK = {"undervalue", "preference", "papers_complete", "consent", "address_at_risk"}


@dataclass(frozen=True, slots=True)
class _Step:
    test: str
    finding: str
    status: Outcome | None
    exit: str
    reached: bool

    @property
    def leaves(self) -> bool:
        """Whether this case takes the "not met" branch."""
        return self.reached and self.status not in (None, Outcome.ELIGIBLE, Outcome.UNKNOWN)

    @property
    def goes_on(self) -> bool:
        return self.reached and self.status is not Outcome.NOT_ELIGIBLE


def _steps(criteria: Sequence[Criterion], conditions: Sequence[Condition]) -> Iterator[_Step]:
    found = {criterion.criterion: criterion for criterion in criteria}
    titles = {c.criterion: c.title for c in criteria if c.criterion in LIMITS} | {
        condition.id: condition.title for condition in conditions if condition.answer or condition.id in found
    }
    reached = True
    for name, title in titles.items():
        criterion = found.get(name)
        status = criterion.status if criterion else None
        finding = STATUS_WORDS[status] if status else "Not asked yet"
        if criterion and name in LIMITS:
            title += "" if criterion.threshold_value is None else f" at most {show(criterion.threshold_value)}"
            finding += "" if status is Outcome.UNKNOWN else f": {show_range(Range(criterion.low, criterion.high))}"
        review = name in _CAN_ONLY_ASK or status in (Outcome.NEAR_MISS, Outcome.REQUIRES_REVIEW)
        step = _Step(title, finding, status, "Needs review" if review else "Not eligible", reached)
        reached = step.goes_on
        yield step


def draw(criteria: Sequence[Criterion], conditions: Sequence[Condition], result: Outcome, headline: str) -> Diagram:
    steps = list(_steps(criteria, conditions))
    ending, status = (headline, result) if steps[-1].goes_on else ("Every condition met", None)
    return Diagram(_mermaid(steps, ending, status), _svg(steps, ending, status, headline))


def _mermaid(steps: Sequence[_Step], ending: str, result: Outcome | None) -> str:
    """The path is drawn with thick arrows."""
    lines = ["flowchart TD"]
    for n, step in enumerate(steps):
        lines += [
            f'    q{n}["{step.test}<br/>{step.finding}"]' + (f":::{step.status}" if step.status else ""),
            f'    q{n} {"==>" if step.leaves else "-.->"}|not met| x{n}(["{step.exit}"])',
            f"    q{n} {'==>' if step.goes_on else '-.->'}|{_onward(step)}| q{n + 1}",
        ]
    lines.append(f'    q{len(steps)}(["{ending}"])' + (f":::{result}" if result else ""))
    lines += [f"    classDef {status} fill:{fill},color:{_INK}" for status, fill in FILLS.items()]
    return "\n".join(lines)


def _onward(step: _Step) -> str:
    return "met" if step.status is Outcome.ELIGIBLE else "if met"


def _svg(steps: Sequence[_Step], ending: str, result: Outcome | None, headline: str) -> str:
    parts = []
    middle = _MARGIN + _BOX_WIDTH // 2
    for n, step in enumerate(steps):
        top = _MARGIN + n * _ROW
        level = top + _BOX_HEIGHT // 2
        parts += [
            _box(_MARGIN, top, _BOX_WIDTH, (step.test, step.finding), step.status, step.reached),
            _box(_EXIT_LEFT, top, _EXIT_WIDTH, (step.exit,), step.status if step.leaves else None, step.leaves),
            _arrow(f"M{_MARGIN + _BOX_WIDTH} {level}H{_EXIT_LEFT}m-7 -5l7 5l-7 5", step.leaves),
            _text(_EXIT_LEFT - 37, level - 10, "not met"),
            _arrow(f"M{middle} {top + _BOX_HEIGHT}V{top + _ROW}m-5 -7l5 7l5 -7", step.goes_on),
            _text(middle + 32, top + _BOX_HEIGHT + 18, _onward(step)),
        ]
    top = _MARGIN + len(steps) * _ROW
    parts.append(_box(_MARGIN, top, _BOX_WIDTH, (ending,), result, result is not None))
    width, height = _EXIT_LEFT + _EXIT_WIDTH + _MARGIN, top + _BOX_HEIGHT + _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" role="img" '
        f'font-family="sans-serif" font-size="14" text-anchor="middle">'
        f'<title>Decision tree. {escape(headline)}.</title><rect width="{width}" height="{height}" fill="#fff"/>'
        f"{''.join(parts)}</svg>"
    )


def _stroke(on_path: bool) -> str:
    return f'stroke="{_INK}" stroke-width="2.5"' if on_path else f'stroke="{_FAINT}" stroke-dasharray="4 3"'


def _arrow(path: str, on_path: bool) -> str:
    return f'<path d="{path}" fill="none" {_stroke(on_path)}/>'


def _text(x: int, y: int, text: str) -> str:
    return f'<text x="{x}" y="{y}" fill="{_INK}">{escape(text)}</text>'


def _box(left: int, top: int, width: int, lines: Sequence[str], status: Outcome | None, on_path: bool) -> str:
    fill = FILLS[status] if status else "#fff"
    first = top + _BOX_HEIGHT // 2 + 14 - 9 * len(lines)
    shape = (
        f'<rect x="{left}" y="{top}" width="{width}" height="{_BOX_HEIGHT}" rx="6" fill="{fill}" {_stroke(on_path)}/>'
    )
    return shape + "".join(_text(left + width // 2, first + 18 * n, line) for n, line in enumerate(lines))
