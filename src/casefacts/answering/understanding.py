"""The one step that decides what a question asks, and about which programme."""

from dataclasses import dataclass

from casefacts.answering.answers import Kind, Understood
from casefacts.answering.from_case.asked import Asked, asked_in
from casefacts.answering.guides import Section
from casefacts.answering.guides.matching import match
from casefacts.answering.stated.sums_of_money import CHECKED_ROLES, sums_in
from casefacts.datafiles import programmes_with
from casefacts.domain.assessment import PROGRAMMES
from casefacts.domain.manuals import Programme
from casefacts.domain.money import Country
from casefacts.search.embedder import Embedder
from casefacts.search.glossary import Query, about_the_law, other_schemes, programmes_named, title_of

_CHECKED = programmes_with("asking/stated.py")
"""Those that can check the figures in a question."""
_RULE_BESIDE_FIGURES = 0.6
"""A question with one figure is checked unless it is at least this likely to ask only for a rule."""
_WORDS = {
    Kind.CLIENT: "A question on this client’s case",
    Kind.PAPERS: "A search of this client’s papers",
    Kind.CHECK: "A check on the figures in the question",
    Kind.LIMIT: "A question on a limit or rule in force today",
    Kind.MANUALS: "A question for the guides and manuals",
    Kind.UNCOVERED: "A question that is not covered here",
}


@dataclass(frozen=True, slots=True)
class Reading:
    kind: Kind
    query: Query
    asked: Asked
    section: Section | None = None
    """Of a guide, if one answers the question."""

    def understood(self, subject: str = "", kind: Kind | None = None) -> Understood:
        kind, programme = kind or self.kind, self.query.programme
        about = f", about {title_of(programme)}" if programme else ""
        return Understood(kind, programme, f"{_WORDS[kind]}{about}{': ' * bool(subject)}{subject}.")


def understand(question: str, embedder: Embedder, client_name: str | None = None) -> Reading:
    """With a client's name, it was asked on their page."""
    named, asked = programmes_named(question), asked_in(question, client_name or "")
    roles = CHECKED_ROLES.intersection(each.role for each in sums_in(question))
    has_figures = bool(roles)
    if client_name is not None:
        wish = asked.wish
        if not (wish == "rule" or (wish == "check" and has_figures) or (wish == "papers" and named)):
            kind = {"papers": Kind.PAPERS, "other_scheme": Kind.UNCOVERED}.get(wish, Kind.CLIENT)
            return Reading(kind, Query(question, named[0] if named else None), asked)
    if not named and other_schemes(Query(question)) and not has_figures:
        return Reading(Kind.MANUALS, about_the_law(question), asked)
    countries = [country for country in Country if country.currency.symbol in question]
    local = [Programme(name) for name, country in PROGRAMMES.items() if country in countries[:1]]
    found = match(question, named or (local if countries == [Country.GB] else list(Programme)), embedder)
    if len(roles) > 1 or (roles and asked.chances.among(["rule", "check"])["rule"] < _RULE_BESIDE_FIGURES):
        by_currency = sorted((each for each in local if each in _CHECKED), key=lambda each: each is not found.programme)
        programme = next(iter([*named, *by_currency]), found.programme)
        if programme in _CHECKED:
            section = found.section if found.programme is programme else None
            return Reading(Kind.CHECK, about_the_law(question, programme), asked, section)
    kind = Kind.LIMIT if found.section and "{" in found.section.template else Kind.MANUALS
    return Reading(kind, about_the_law(question, found.programme), asked, found.section)
