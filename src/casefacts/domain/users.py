"""The people who use the service, and what is recorded of what they do."""

import datetime
from dataclasses import dataclass
from enum import StrEnum, auto


class Role(StrEnum):
    ADVISER = auto()
    ADMIN = auto()


@dataclass(frozen=True, slots=True)
class User:
    id: str
    name: str
    role: Role
    active: bool = True


class CredentialKind(StrEnum):
    SESSION = auto()
    TOKEN = auto()


@dataclass(frozen=True, slots=True)
class Token:
    """An API token, without its secret."""

    id: str
    created_at: datetime.datetime


class Deed(StrEnum):
    VIEWED = auto()
    CHANGED = auto()
    EXPORTED = auto()
    ERASED = auto()
    REFUSED = auto()


@dataclass(frozen=True, slots=True)
class AuditEntry:
    """It names people and papers by opaque id alone, so that it can outlive them."""

    at: datetime.datetime
    user_id: str | None
    """None before any user exists, and for the command line and the retention period."""
    deed: Deed
    what: str
    """A route's pattern or a command."""
    client_key: str | None = None
    document_id: str | None = None
    subject_id: str | None = None
    """The user who was added, changed or let in to a client, or as whom someone failed to sign in."""


@dataclass(frozen=True, slots=True)
class AuditFilter:
    user_id: str | None = None
    """Who acted, or was acted on."""
    client_key: str | None = None
    deed: Deed | None = None
    since: datetime.date | None = None
    until: datetime.date | None = None
    """The last day, in UTC."""
