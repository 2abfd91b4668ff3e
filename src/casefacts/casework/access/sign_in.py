"""Proving who someone is: by password, and then by a session or a token."""

import secrets
import threading
from contextlib import suppress
from datetime import timedelta
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from casefacts.casework.access.user_accounts import digest, plain_name
from casefacts.casework.services import Services
from casefacts.domain.errors import DiskFull, InvalidInput, NotAllowed, TooManyTries
from casefacts.domain.users import CredentialKind, Token, User
from casefacts.store import users
from casefacts.store.database import new_id, now

_TRIES = 5
_PAUSE = timedelta(minutes=15)
_USE_NOTED_EVERY = timedelta(minutes=1)
# Each check of a password takes 64 MB.
_checking = threading.Semaphore(2)


def is_required(services: Services) -> bool:
    with services.database.reading() as connection:
        return users.any_exist(connection)


def check_password(services: Services, name: str, password: str) -> User:
    """A wrong name takes as long, is throttled alike and gets the same message as a wrong password."""
    name = plain_name(name)
    with services.database.writing() as connection:
        if users.count_tries(connection, digest(name), now() - _PAUSE) >= _TRIES:
            raise TooManyTries(f"Too many wrong passwords. Try again in {_PAUSE.seconds // 60} minutes.")
        # Counted before the password is checked, so that tries made all at once are counted too.
        users.add_try(connection, new_id(), digest(name))
        user, password_hash = users.named(connection, name) or (None, None)
    with _checking, suppress(VerificationError):
        PasswordHasher().verify(password_hash or _decoy_hash(), password.encode(errors="replace"))
        if user and user.active:
            with services.database.writing() as connection:
                users.clear_tries(connection, digest(name))
            return user
    raise InvalidInput("password", "the name or the password is wrong")


def issue(services: Services, user: User, kind: CredentialKind) -> str:
    """A new secret. Only its digest is stored."""
    if not user.active:
        raise NotAllowed("This user has been shut out. Give them a new password first.")
    secret = secrets.token_urlsafe(32)
    with services.database.writing() as connection:
        users.add_credential(connection, Token(new_id(), now()), user.id, kind, digest(secret))
    return secret


def holder_of(services: Services, kind: CredentialKind, secret: str) -> User | None:
    with services.database.reading() as connection:
        found = users.holder(connection, kind, digest(secret))
    if found is None:
        return None
    user, created_at, used_at = found
    if kind is CredentialKind.SESSION:
        settings, idle = services.settings, now() - used_at
        too_old = now() - created_at > timedelta(hours=settings.session_hours)
        if too_old or idle > timedelta(minutes=settings.session_idle_minutes):
            sign_out(services, secret)
            return None
        if idle > _USE_NOTED_EVERY:
            with suppress(DiskFull), services.database.writing() as connection:
                users.mark_used(connection, digest(secret))
    return user


def sign_out(services: Services, secret: str) -> None:
    with services.database.writing() as connection:
        users.revoke(connection, digest=digest(secret), kind=CredentialKind.SESSION)


@cache
def _decoy_hash() -> str:
    return PasswordHasher().hash(secrets.token_urlsafe())
