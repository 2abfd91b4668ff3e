"""HTML as paragraphs and tables, with headings marked as in Markdown. It is parsed as a browser parses it."""

import re
from collections.abc import Iterator
from contextlib import suppress

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from casefacts.reading.plain import Block, Table
from casefacts.reading.unseen import HIDDEN, STRUCK_OUT, has_money, note

_HEADINGS = {f"h{level}": "#" * level + " " for level in range(1, 7)}
_BREAKS = {"p", "div", "li", "dt", "dd", "section", "article", "blockquote", "pre", "caption", "hr", *_HEADINGS}
_BREAKS |= {"header", "footer", "address", "main", "aside", "center", "form", "summary", "ul", "ol"}
_NOT_TEXT = ["script", "style", "title", "template", "noscript", "nav", "svg", "iframe"]
_WIDEST_SPAN = 50

_BROWSER_STYLES = "[hidden] {display: none} s, del, strike {text-decoration: line-through}"
_PROPERTY = re.compile(r"(?<![-\w])(display|visibility|opacity|text-decoration)(?:-line)?\s*:\s*([^;!]*)(!?)")
_UNSEEN_WHEN = {
    "display": ("none", HIDDEN),
    "visibility": ("hidden", HIDDEN),
    "opacity": ("0", HIDDEN),
    "text-decoration": ("line-through", STRUCK_OUT),
}
_OTHER_MEDIA = re.compile(r"@media[^{]*(?:print|max-|dark)|@(?!media)")


def blocks_of_html(text: str) -> list[Block]:
    tree = LexborHTMLParser(text)
    unseen = _unseen(tree)
    tree.strip_tags(_NOT_TEXT)
    setter = _Setter()
    waiting = [(tree.body, True)] if tree.body else []
    while waiting:
        node, opens = waiting.pop()
        if node.is_text_node:
            setter.write(node.text_content or "")
        elif not opens:
            setter.boundary(node.tag or "")
        elif reason := unseen.get(node.mem_id):
            if has_money(lost := node.text(separator="\t", strip=True)):
                setter.blocks.append(note(reason, lost))
            if reason == STRUCK_OUT and node.tag in ("td", "th"):
                setter.open(node)
        elif node.is_element_node:
            setter.open(node)
            waiting += [(node, False), *((child, True) for child in reversed(list(node.iter(include_text=True))))]
    setter.boundary("table")
    return setter.blocks


def _unseen(tree: LexborHTMLParser) -> dict[int, str]:
    """Why each element that a desktop browser hides or strikes out is so. Of rival styles, the weightiest holds."""
    sheet = " ".join([_BROWSER_STYLES, *(style.text() for style in tree.css("style"))])
    styled: list[tuple[tuple[int, int], list[LexborNode], str]] = []
    for selector, style in _rules(sheet):
        with suppress(SelectolaxError):
            styled.append(((selector.count("#"), len(re.findall(r"[.\[]", selector))), tree.css(selector), style))
    styled += [((1000, 0), [node], node.attributes["style"] or "") for node in tree.css("[style]")]
    settings = [
        (bool(important), weight, name, value.split(), nodes)
        for weight, nodes, style in styled
        for name, value, important in _PROPERTY.findall(style.lower())
    ]
    values = {
        (node.mem_id, name): value
        for _, _, name, value, nodes in sorted(settings, key=lambda setting: setting[:2])
        for node in nodes
        if node.tag != "body"  # Hidden only until a script has run.
    }
    return {node: _UNSEEN_WHEN[name][1] for (node, name), value in values.items() if _UNSEEN_WHEN[name][0] in value}


def _rules(sheet: str) -> Iterator[tuple[str, str]]:
    """Each selector with its style, where that may hide or show something."""
    within: list[str] = []
    pieces = re.split("([{}])", re.sub(r"(?s)/\*.*?(?:\*/|$)|<!--|-->", "", sheet))
    for text, brace in zip(pieces[::2], pieces[1::2], strict=False):
        if brace == "{":
            within.append(text.rpartition(";")[2].strip())
        elif within:
            selectors = within.pop()
            if _PROPERTY.search(text.lower()) and not any(map(_OTHER_MEDIA.match, within)):
                yield from ((selector, text) for selector in selectors.split(",") if "::" not in selector)


class _Setter:
    """A table inside another ends the outer one, which is nearly always there only for layout."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._table: Table = []
        self._covered: dict[int, int] = {}
        """For each column, the last row that a cell above reaches down to."""
        self._text: list[str] = []
        self._cell_span = 0
        self._keeps_spacing = False

    def write(self, text: str) -> None:
        self._text.append(text if self._keeps_spacing else re.sub(r"\s+", " ", text))

    def open(self, node: LexborNode) -> None:
        tag = node.tag or ""
        self.boundary(tag)
        self._keeps_spacing |= tag == "pre"
        if tag == "tr" or (tag in ("td", "th") and not self._table):
            self._table.append([])
        if tag in ("td", "th"):
            row = self._table[-1]
            while self._covered.get(len(row), 0) >= len(self._table):
                row.append("")
            self._cell_span, depth = _span(node, "colspan"), _span(node, "rowspan")
            self._covered |= dict.fromkeys(range(len(row), len(row) + self._cell_span), len(self._table) + depth - 1)
        self._text.append("\n" if tag == "br" else _HEADINGS.get(tag, ""))

    def boundary(self, tag: str) -> None:
        if tag in ("table", "tr", "td", "th") or (tag in _BREAKS and not self._cell_span):
            self._end_text()
        elif tag in _BREAKS:
            self._text.append("\n")
        if tag == "table" and self._table:
            self.blocks.append(self._table)
            self._table, self._covered = [], {}

    def _end_text(self) -> None:
        lines = "".join(self._text).split("\n")
        if not self._keeps_spacing:
            lines = [" ".join(line.split()) for line in lines if line.replace("#", "").strip()]
        text = "\n".join(lines).strip("\n")
        if self._cell_span:
            self._table[-1] += [text, *[""] * (self._cell_span - 1)]
        elif text:
            self.blocks += [text, ""]
        self._text, self._cell_span, self._keeps_spacing = [], 0, False


def _span(cell: LexborNode, name: str) -> int:
    span = (cell.attributes.get(name) or "")[:4]
    return min(max(int(span), 1), _WIDEST_SPAN) if span.isdecimal() else 1
