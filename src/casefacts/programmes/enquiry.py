"""All that a check has to go on."""

import datetime
from dataclasses import dataclass
from decimal import Decimal

from casefacts.domain.assessment import Topic
from casefacts.domain.decisions import Decision
from casefacts.domain.documents import Document
from casefacts.settings import Settings

LINE = "lines."
"""With a line's id after it, the name of the box for a what-if amount."""


@dataclass(frozen=True, kw_only=True)
class Enquiry:
    settings: Settings
    topic: Topic
    as_of: datetime.date
    documents: tuple[Document, ...] | None = None
    """With the adviser's decisions applied. None in manual mode, where there is no client."""
    decisions: tuple[Decision, ...] = ()
    client_name: str | None = None
    debt: Decimal | None = None
    """Typed figures. Beside documents, each overrides the extracted total for this check alone."""
    income: Decimal | None = None
    assets: Decimal | None = None
    include_diagram: bool = False
