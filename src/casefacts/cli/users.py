"""Users and their API tokens."""

import sys
from typing import Annotated

import typer

from casefacts.cli.options import Data, services_for

app = typer.Typer()
user = typer.Typer(help="Add and manage the people who sign in.", no_args_is_help=True)
app.add_typer(user, name="user")

FromStdin = Annotated[bool, typer.Option("--password-stdin", help="Read the password from standard input.")]


@user.command()
def add(
    name: str,
    password_stdin: FromStdin = False,
    admin: Annotated[bool, typer.Option("--admin", help="The first user is always one.")] = False,
    data: Data = None,
) -> None:
    """Add a user. From the first one on, everyone must sign in."""
    from casefacts.casework.access import user_accounts
    from casefacts.domain.users import Role

    with services_for(data, "user add", user=name) as services:
        added = user_accounts.add_user(services, name, _password(password_stdin), Role.ADMIN if admin else Role.ADVISER)
    typer.echo(f"Added {added.name} as an {added.role}, in {services.settings.data}.")


@user.command("list")
def list_users(data: Data = None) -> None:
    """List users, with the ids by which the audit log knows them."""
    from casefacts.casework.access import user_accounts

    with services_for(data, must_exist=True) as services:
        for each in user_accounts.list_users(services):
            typer.echo(f"{each.id}  {each.name}  {each.role if each.active else 'shut out'}")


@user.command()
def password(name: str, password_stdin: FromStdin = False, data: Data = None) -> None:
    """Give a user a new password, and end their sessions."""
    from casefacts.casework.access import user_accounts

    with services_for(data, "user password", must_exist=True, user=name) as services:
        user_accounts.set_password(services, user_accounts.get_user(services, name), _password(password_stdin))


@user.command()
def shut_out(name: str, data: Data = None) -> None:
    """End a user's sessions and tokens, and stop them signing in."""
    from casefacts.casework.access import user_accounts

    with services_for(data, "user shut-out", must_exist=True, user=name) as services:
        user_accounts.shut_out(services, user_accounts.get_user(services, name))


@app.command()
def token(
    name: str,
    revoke: Annotated[bool, typer.Option("--revoke", help="Revoke all of the user's tokens instead.")] = False,
    data: Data = None,
) -> None:
    """Print a new API token for a user, to send as `Authorization: Bearer`."""
    from casefacts.casework.access import sign_in, user_accounts
    from casefacts.domain.users import CredentialKind

    with services_for(data, "token", must_exist=True, user=name) as services:
        holder = user_accounts.get_user(services, name)
        if revoke:
            typer.echo(f"Tokens revoked: {user_accounts.revoke_tokens(services, holder)}")
        else:
            typer.echo(sign_in.issue(services, holder, CredentialKind.TOKEN))


def _password(from_stdin: bool) -> str:
    if from_stdin:
        return sys.stdin.readline().rstrip("\r\n")
    return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True))
