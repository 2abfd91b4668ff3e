"""Puts each field's own label before its problem in a page's error summary, so no page has to list its labels."""

import re

_LINK = re.compile(r'<a href="#([^"]+)" data-problem>')
_TAG = re.compile(r"<[^>]+>")


def with_fields_named(page: str) -> str:
    def named(link: re.Match[str]) -> str:
        field = re.escape(link[1])
        found = re.search(
            rf'(?:<label for="{field}">|<fieldset[^>]* id="{field}"[^>]*>\s*<legend>)(.*?)</(?:label|legend)>',
            page,
            re.S,
        )
        label = " ".join(_TAG.sub("", found[1]).split()) if found else ""
        return f'<a href="#{link[1]}">' + (label and label + (" " if label.endswith(("?", ":", ".")) else ": "))

    return _LINK.sub(named, page)
