"""The audit log as a manager reads it: filtered, and in plain words."""

import datetime
from dataclasses import asdict, dataclass

from casefacts.casework import clients
from casefacts.casework.access import user_accounts
from casefacts.casework.services import Services
from casefacts.domain.users import AuditEntry, AuditFilter, Deed
from casefacts.store import audit_log

# By a route's pattern or a command, without what they have in common. Any other is worded from its own last step.
_DID = {
    "POST clients": "Added a client",
    "POST clients/new": "Added a client",
    "GET client": "Viewed the client",
    "PATCH client": "Changed the client’s details",
    "DELETE client": "Erased the client",
    "POST client/erase": "Erased the client",
    "retention period": "Erased the client, as the retention period had passed",
    "GET client/export": "Downloaded all that is held on the client",
    "POST client/advisers": "Changed who can see the client",
    "PUT client/advisers": "Changed who can see the client",
    "POST client/documents": "Added papers",
    "GET client/documents": "Viewed the list of papers",
    "POST client/documents/retry": "Had a paper read again",
    "DELETE client/documents": "Erased a paper",
    "POST client/documents/erase": "Erased a paper",
    "GET client/documents/original": "Downloaded a paper",
    "GET client/documents/pages": "Viewed a page of a paper",
    "GET client/documents/pages/picture": "Viewed the picture of a page",
    "POST client/decisions": "Made a decision on the case",
    "POST client/answers": "Saved interview answers",
    "POST client/interview": "Saved interview answers",
    "POST eligibility-check": "Ran a check",
    "POST ask": "Asked a question",
    "POST sign-in": "Signed in",
    "POST account/password": "Changed their password",
    "POST account/tokens": "Made an API token",
    "POST account/tokens/revoke": "Revoked an API token",
    "GET admin": "Viewed the users",
    "GET admin/audit": "Viewed the audit log",
    "GET audit": "Viewed the audit log",
    "POST admin/users": "Added a user",
    "casefacts user add": "Added a user",
    "POST admin/users/password": "Set a user’s password",
    "casefacts user password": "Set a user’s password",
    "POST admin/users/shut-out": "Shut a user out",
    "casefacts user shut-out": "Shut a user out",
    "casefacts token": "Made or revoked a user’s API token",
    "casefacts backup": "Made a backup",
    "casefacts restore": "Restored a backup",
    "casefacts move": "Moved the data to shared stores",
}
_VERBS = {Deed.VIEWED: "Viewed", Deed.EXPORTED: "Downloaded", Deed.ERASED: "Erased"}


@dataclass(frozen=True, slots=True)
class AuditLine(AuditEntry):
    description: str = ""


def read(
    services: Services,
    count: int,
    skip: int = 0,
    *,
    user: str | None = None,
    client_id: str | None = None,
    deed: Deed | None = None,
    since: datetime.date | None = None,
    until: datetime.date | None = None,
) -> list[AuditLine]:
    """Newest first. `user` is the name of whoever acted or was acted on."""
    user_id = user_accounts.get_user(services, user).id if user else None
    client_key = clients.get_client(services, client_id.strip()).key if client_id else None
    with services.database.reading() as connection:
        entries = audit_log.newest(connection, count, skip, AuditFilter(user_id, client_key, deed, since, until))
    return [AuditLine(**asdict(entry), description=_described(entry)) for entry in entries]


def _described(entry: AuditEntry) -> str:
    method, _, path = entry.what.partition(" /")
    steps = [step for step in path.replace("clients/{client_id}", "client").split("/") if step != "api"]
    steps = [step for step in steps if not step.startswith("{")]
    did = _DID.get(f"{method} {'/'.join(steps)}".strip())
    if did is None and not path:
        did = "Loaded a sample client" if "--demo" in method else f"Ran “{method}”"
    elif did is None:
        subject = ", ".join(step.replace("-", " ") for step in steps if step != "client") or "the client"
        did = f"{_VERBS.get(entry.deed, 'Viewed' if method == 'GET' else 'Changed')}: {subject}"
    if entry.deed is not Deed.REFUSED:
        return did
    return "Failed to sign in" if steps == ["sign-in"] else f"Refused: {did[0].lower()}{did[1:]}"
