"""Users, their passwords and their API tokens."""

import hashlib

from argon2 import PasswordHasher

from casefacts.casework.services import Services
from casefacts.domain.errors import Conflict, InvalidInput, NotFound
from casefacts.domain.users import CredentialKind, Role, Token, User
from casefacts.store import users
from casefacts.store.database import new_id

_SHORTEST_PASSWORD = 8
_LONGEST_PASSWORD = 1000
_LONGEST_NAME = 64


def plain_name(name: str) -> str:
    """As it is stored and looked up: a phone's keyboard adds capitals and spaces."""
    return " ".join("".join(filter(str.isprintable, name)).split()).lower()


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def add_user(services: Services, name: str, password: str, role: Role = Role.ADVISER) -> User:
    """The first user is an admin, whatever is asked."""
    name = plain_name(name)
    if not 0 < len(name) <= _LONGEST_NAME or "/" in name or not name.strip("."):
        raise InvalidInput("name", f"enter a name of at most {_LONGEST_NAME} characters, without a slash")
    password_hash = _hashed(password)
    with services.database.writing() as connection:
        user = User(new_id(), name, role if users.any_exist(connection) else Role.ADMIN)
        users.add(connection, user, password_hash)
    return user


def list_users(services: Services) -> list[User]:
    with services.database.reading() as connection:
        return users.everyone(connection)


def get_user(services: Services, name: str) -> User:
    with services.database.reading() as connection:
        found = users.named(connection, plain_name(name))
    if found is None:
        raise NotFound("There is no user of that name.")
    return found[0]


def set_password(services: Services, user: User, password: str) -> None:
    """Signs the user out everywhere, and lets them in again if they were shut out or had too many tries."""
    password_hash = _hashed(password)
    with services.database.writing() as connection:
        users.change(connection, user.id, password_hash=password_hash, active=True)
        users.revoke(connection, user_id=user.id, kind=CredentialKind.SESSION)
        users.clear_tries(connection, digest(user.name))


def shut_out(services: Services, user: User) -> None:
    """The user stays on record, for the audit log's sake, but can no longer sign in or use a token."""
    with services.database.writing() as connection:
        if [each for each in users.everyone(connection) if each.active and each.role is Role.ADMIN] == [user]:
            raise Conflict("This is the only admin. Add another first.")
        users.change(connection, user.id, active=False)
        users.revoke(connection, user_id=user.id)


def list_tokens(services: Services, user: User) -> list[Token]:
    with services.database.reading() as connection:
        return users.tokens(connection, user.id)


def revoke_tokens(services: Services, user: User, token_id: str | None = None) -> int:
    """One of the user's tokens, or all of them. Returns how many went."""
    which = {"id": plain_name(token_id)} if token_id else {}
    with services.database.writing() as connection:
        return users.revoke(connection, user_id=user.id, kind=CredentialKind.TOKEN, **which)


def _hashed(password: str) -> str:
    if not _SHORTEST_PASSWORD <= len(password) <= _LONGEST_PASSWORD:
        raise InvalidInput("password", f"use a password of {_SHORTEST_PASSWORD} to {_LONGEST_PASSWORD} characters")
    return PasswordHasher().hash(password.encode(errors="replace"))
