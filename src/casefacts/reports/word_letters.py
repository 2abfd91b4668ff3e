"""Letters as Word files, filled from templates that an agency can edit in Word."""

import copy
import io
import re
import zipfile
from collections.abc import Mapping
from typing import Any

import docx
import jinja2
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_COLOR_INDEX
from docx.oxml.ns import qn
from docx.shared import Cm, Pt
from docx.text.run import Run
from docxtpl import DocxTemplate
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from casefacts.domain.errors import Unreadable

_GAP = re.compile(r"(\[(?:Missing|Provisional)\b[^\]]*\])")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_BODY, _HEADING, _ITEM = "Letter text", "Letter heading", "Letter item"
_NEW_LETTER = "---"


def fill(template: bytes, values: Mapping[str, Any]) -> bytes:
    """`values` must be plain texts, lists and dictionaries, so that a template can reach nothing else."""
    environment = ImmutableSandboxedEnvironment(undefined=jinja2.StrictUndefined, finalize=_as_text)
    letter, output = DocxTemplate(io.BytesIO(_saved(_opened(template)))), io.BytesIO()
    try:
        letter.render(values, environment, autoescape=True)
    except Exception as error:  # An expression in a template can raise anything.
        raise Unreadable(f"The template cannot be filled: {error}.") from error
    letter.save(output)
    filled = _opened(output.getvalue())
    _highlight_gaps(filled)
    return _saved(filled)


def _as_text(value: object) -> Markup:
    """docxtpl looks for braces again in what it has filled in."""
    text = str(escape(_NOT_IN_XML.sub("", str(value))))
    return Markup(text.replace("{", "&#123;").replace("}", "&#125;"))


def _highlight_gaps(document: Document) -> None:
    headers = {section.header.part.element for section in document.sections if not section.header.is_linked_to_previous}
    for element in [run for root in (document.element, *headers) for run in root.iter(qn("w:r"))]:
        pieces = _GAP.split(element.text)
        if len(pieces) == 1:
            continue
        for piece in filter(None, pieces):
            run = Run(copy.deepcopy(element), document)
            run.text = piece
            if _GAP.fullmatch(piece):
                run.font.highlight_color = WD_COLOR_INDEX.YELLOW
            element.addprevious(run.element)
        element.getparent().remove(element)


def plain_letterhead() -> bytes:
    """A4, headed with the agency's name and contact details."""
    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    document.styles["Normal"].font.name, document.styles["Normal"].font.size = "Arial", Pt(11)
    page = document.sections[0]
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = page.bottom_margin = Cm(2.2)
    heading = page.header.paragraphs[0]
    heading.alignment, heading.paragraph_format.space_after = WD_ALIGN_PARAGRAPH.RIGHT, Pt(18)
    name = heading.add_run("{{ agency.name }}")
    name.bold, name.font.size = True, Pt(15)
    heading.add_run("\n{{ agency.contact }}").font.size = Pt(9)
    return _saved(document)


def template_on(letterhead: bytes, wording: str) -> bytes:
    """A paragraph for each line of `wording`: `# ` starts a heading, `- ` an item, and `---` a new letter.

    ` / ` breaks a line within a paragraph.
    """
    document = _opened(letterhead)
    _add_styles(document)
    for blank in [paragraph for paragraph in document.paragraphs if not paragraph._p.xpath("w:r | w:hyperlink")]:
        blank._p.getparent().remove(blank._p)
    for line in filter(None, wording.splitlines()):
        text = line.replace(" / ", "\n")
        if line == _NEW_LETTER:
            # A section and not just a page, since a letterhead may be for first pages only.
            document.add_paragraph()._p.set_sectPr(copy.deepcopy(document.sections[-1]._sectPr))
        elif line.startswith("# "):
            document.add_paragraph(text[2:], _HEADING)
        elif line.startswith("- "):
            document.add_paragraph(f"•\t{text[2:]}", _ITEM)
        else:
            document.add_paragraph(text, _BODY)
    return _saved(document)


def _add_styles(document: Document) -> None:
    """An agency's letterhead need not define Word's own. Where it defines these, they are its to set."""
    for name, before, after, indent in ((_BODY, 7, 7, 0), (_HEADING, 12, 4, 0), (_ITEM, 0, 3, 18)):
        if name in document.styles:
            continue
        style = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.base_style = document.styles.default(WD_STYLE_TYPE.PARAGRAPH)
        layout = style.paragraph_format
        layout.space_before, layout.space_after, layout.line_spacing = Pt(before), Pt(after), 1.05
        layout.left_indent, layout.first_line_indent = Pt(indent), Pt(-indent)
        style.font.bold = layout.keep_with_next = name == _HEADING


def _opened(content: bytes) -> Document:
    try:
        return docx.Document(io.BytesIO(content))
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise Unreadable("This is not a Word document. In Word, save it as .docx.") from error


def _saved(document: Document) -> bytes:
    document.save(output := io.BytesIO())
    return output.getvalue()
