import pytest

from casefacts.casework.access import sign_in, user_accounts
from casefacts.domain.users import CredentialKind


@pytest.fixture
def user(services):
    """user(name) adds one whose password is "a long password", and gives the headers of their token."""

    def user(name):
        added = user_accounts.add_user(services, name, "a long password")
        return {"authorization": f"Bearer {sign_in.issue(services, added, CredentialKind.TOKEN)}"}

    return user
