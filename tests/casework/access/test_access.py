import re
from datetime import timedelta

import pytest
from fastapi.routing import iter_route_contexts
from typer.testing import CliRunner

from casefacts.casework.access import oversight, user_accounts
from casefacts.casework.clients import create_client
from casefacts.cli import app
from casefacts.domain.errors import Conflict, InvalidInput
from casefacts.store import users
from casefacts.store.database import now

CLIENT = {"client_id": "C1", "name": "Sam Example"}


def every_route(api):
    """The method and a path of each, with C1 for the client and 1 for whatever else it names."""
    found = [
        (method, re.sub(r"{.*?}", "1", route.path.replace("{client_id}", "C1")))
        for route in iter_route_contexts(api.app.routes)
        for method in getattr(route, "methods", None) or ()
    ]
    assert {("GET", "/openapi.json"), ("GET", "/api/clients/C1/export"), ("GET", "/clients/C1")} <= set(found)
    return found


def sign_in(api, name="ann", password="a long password", **form):
    return api.post("/sign-in", data={"name": name, "password": password, **form}, follow_redirects=False)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "localhost:8102"}, 200),
        ({"host": "[::1]:8102"}, 200),
        ({"host": "rebound.example:8102"}, 403),
        ({"host": "localhost.example"}, 403),
        ({"x-forwarded-for": "192.0.2.1"}, 403),
    ],
)
def test_with_no_users_only_localhost_is_served(api, headers, status):
    assert api.get("/api/clients", headers=headers).status_code == status


def test_with_no_users_it_refuses_to_listen_elsewhere(tmp_path):
    result = CliRunner().invoke(app, ["serve", "--data", str(tmp_path), "--host", "0.0.0.0"])
    assert isinstance(result.exception, InvalidInput)
    assert "user add" in str(result.exception)


def test_once_a_user_exists_every_route_needs_them(api, user):
    api.post("/api/clients", json=CLIENT)
    user("ann")
    left_open = set()
    for method, path in every_route(api):
        response = api.request(method, path, follow_redirects=False, headers={"authorization": "Bearer wrong"})
        if not (response.status_code == 401 or response.headers.get("location", "").startswith("/sign-in?")):
            left_open.add(path)
    assert left_open == {"/health", "/sign-in", "/send/1"}
    assert api.post("/eligibility-check", json={}).status_code == 401
    assert api.get("/static/app.css").status_code == 200


@pytest.mark.parametrize("signed_in", [False, True])
@pytest.mark.parametrize(
    "headers", [{"origin": "http://other.example"}, {"origin": "null"}, {"sec-fetch-site": "same-site"}]
)
def test_a_cross_site_write_is_refused_everywhere(api, user, signed_in, headers):
    if signed_in:
        user("ann")
        sign_in(api)
    writes = [(method, path) for method, path in every_route(api) if method not in ("GET", "HEAD")]
    assert {api.request(*route, headers=headers).status_code for route in writes} == {403}
    assert api.post("/api/clients", json=CLIENT, headers={"origin": "http://127.0.0.1:8102"}).status_code == 201


def test_a_restricted_client_is_closed_on_every_route_that_names_them(api, user):
    admin, named, other = user("ann"), user("bob"), user("cy")
    api.post("/api/clients", json=CLIENT, headers=admin)
    assert api.put("/api/clients/C1/advisers", json=["bob"], headers=named).status_code == 403
    assert api.put("/api/clients/C1/advisers", json=["Bob"], headers=admin).status_code == 204

    theirs = [(method, path) for method, path in every_route(api) if "/C1" in path]
    assert [route for route in theirs if api.request(*route, headers=other).status_code != 403] == []
    assert api.post("/eligibility-check", json={"client_id": "C1"}, headers=other).status_code == 403
    for path in ("/api/ask", "/api/ask/stream"):
        assert api.post(path, json={"client_id": "C1", "question": "What is owed?"}, headers=other).status_code == 403
    assert api.get("/check?client_id=C1", headers=other).status_code == 403
    assert "Sam Example" not in api.get("/check?mode=client", headers=other).text
    assert api.get("/api/clients", headers=other).json() == []
    assert "Sam Example" not in api.get("/", headers=other).text
    assert api.get("/api/clients/C1", headers=named).status_code == 200


def test_restricted_clients_leave_no_empty_pages_in_the_list(api, services, user):
    user("ann")
    create_client(services, "C1", "Sam Example")
    for _ in range(26):
        oversight.restrict(services, create_client(services, None, "Hidden Person"), ["ann"])
    other = user("bob")
    assert "Sam Example" in api.get("/", headers=other).text
    assert "Earlier clients" not in api.get("/?search=hidden", headers=other).text


def test_a_form_that_outlasts_its_session_can_be_sent_again(api, user):
    user("ann")
    sign_in(api)
    api.post("/admin/users/password", data={"user": "ann", "new_password": "a long password"})
    refused = api.post("/new-client", data=CLIENT, follow_redirects=False)
    assert (refused.status_code, "reload this tab" in refused.text) == (401, True)
    assert api.post("/sign-out").url.path == "/sign-in"


def test_a_new_password_from_an_admin_ends_the_pause_and_a_short_one_is_marked(api, user):
    admin = user("ann")
    user("bob")
    assert [sign_in(api, "bob", "forgotten").status_code for _ in range(6)][-1] == 429
    short = api.post("/admin/users/password", data={"user": "bob", "new_password": "short"}, headers=admin)
    assert 'href="#new_password"' in short.text
    assert "<option selected>bob" in short.text
    api.post("/admin/users/password", data={"user": "bob", "new_password": "remembered"}, headers=admin)
    assert sign_in(api, "bob", "remembered").status_code == 303


def test_a_session_starts_with_the_right_password_and_ends_on_signing_out(api, services, user):
    user("ann")
    assert sign_in(api, password="wrong").status_code == 400
    response = sign_in(api, name=" Ann ", next="/admin")
    assert response.headers["location"] == "/admin"
    assert "httponly" in response.headers["set-cookie"].lower()
    session = dict(api.cookies)
    assert api.get("/api/clients").status_code == 200
    api.post("/sign-out")
    api.cookies.update(session)
    assert api.get("/api/clients").status_code == 401
    with services.database.reading() as connection:
        assert users.named(connection, "ann")[1].startswith("$argon2id$")


@pytest.mark.parametrize(
    "elsewhere", ["//other.example", "https://other.example", "/\\other.example", "/\t/other.example"]
)
def test_signing_in_never_leads_to_another_site(api, user, elsewhere):
    user("ann")
    assert sign_in(api, next=elsewhere).headers["location"] == "/"


@pytest.mark.parametrize(("column", "age"), [("used_at", timedelta(minutes=61)), ("created_at", timedelta(hours=13))])
def test_a_session_expires(api, services, user, column, age):
    token = user("ann")
    sign_in(api)
    with services.database.writing() as connection:
        connection.execute(users.credentials.update().values({column: now() - age}))
    assert api.get("/api/clients").status_code == 401
    assert api.get("/api/clients", headers=token).status_code == 200


def test_five_wrong_passwords_pause_signing_in(api, user):
    user("ann")
    assert [sign_in(api, password="wrong").status_code for _ in range(6)] == [400] * 5 + [429]
    assert sign_in(api).status_code == 429


def test_tokens_from_the_command_line_work_until_revoked(api, settings):
    def run(*arguments, **options):
        return CliRunner().invoke(app, [*arguments, "--data", str(settings.data)], **options).stdout.strip()

    run("user", "add", "ann", "--password-stdin", input="a long password\r\n")
    token = {"authorization": f"Bearer {run('token', 'ann')}"}
    assert api.get("/api/clients", headers=token).status_code == 200
    run("token", "ann", "--revoke")
    assert api.get("/api/clients", headers=token).status_code == 401
    assert sign_in(api).status_code == 303


def test_a_user_who_is_shut_out_stays_out_and_the_last_admin_cannot_be(api, services, user):
    user("ann")
    token = user("bob")
    user_accounts.shut_out(services, user_accounts.get_user(services, "bob"))
    assert api.get("/api/clients", headers=token).status_code == 401
    assert sign_in(api, name="bob").status_code == 400
    with pytest.raises(Conflict):
        user_accounts.shut_out(services, user_accounts.get_user(services, "ann"))


def test_the_audit_log_says_who_did_what_by_opaque_id(api, services, user):
    admin, adviser = user("ann"), user("bob")
    api.post("/api/clients", json=CLIENT, headers=adviser)
    for path in ("", "", "/export"):
        api.get(f"/api/clients/C1{path}", headers=adviser)
    api.delete("/api/clients/C1", headers=adviser)
    api.delete("/api/clients/C1", headers=admin)

    response = api.get("/api/audit", headers=admin)
    names = {each.id: each.name for each in user_accounts.list_users(services)}
    assert [(names[entry["user_id"]], entry["deed"]) for entry in reversed(response.json())] == [
        ("bob", "changed"),
        ("bob", "viewed"),
        ("bob", "exported"),
        ("bob", "refused"),
        ("ann", "erased"),
    ]
    assert not re.search("Sam|C1|bob", response.text)
    assert api.get("/api/audit", headers=adviser).status_code == 403


def test_only_an_admin_changes_manuals_or_users(api, user):
    user("ann")
    adviser = user("bob")
    changes = [(m, path) for m, path in every_route(api) if m != "GET" and re.search("^(/api)?/(manuals|admin)", path)]
    assert ("POST", "/api/manuals") in changes
    assert {api.request(*route, headers=adviser).status_code for route in changes} == {403}


def test_saving_the_privacy_page_never_opens_a_restricted_client(api, services, user):
    ann, _, cy = user("ann"), user("bob"), user("cy")
    api.post("/api/clients", json=CLIENT, headers=ann)
    api.put("/api/clients/C1/advisers", json=["bob"], headers=ann)
    user_accounts.shut_out(services, user_accounts.get_user(services, "bob"))
    assert 'value="bob" checked' in api.get("/clients/C1/privacy", headers=ann).text
    for form, status in [({"advisers": "bob"}, 403), ({}, 403), ({"everyone": "yes"}, 200), ({}, 200)]:
        api.post("/clients/C1/advisers", data=form, headers=ann).raise_for_status()
        assert api.get("/api/clients/C1", headers=cy).status_code == status


def test_a_manager_can_filter_the_audit_log_and_read_it_in_plain_words(api, services, user):
    def log(**filters):
        found = api.get("/api/audit", params=filters, headers=ann).json()
        names = {each.id: each.name for each in user_accounts.list_users(services)}
        return [(names.get(each["user_id"]), each["description"], names.get(each["subject_id"])) for each in found]

    ann, bob = user("ann"), user("bob")
    api.post("/api/clients", json=CLIENT, headers=bob)
    sign_in(api, "bob", "a wrong password")
    sign_in(api, "my secret typed in the wrong box")
    api.post("/admin/users/shut-out", data={"user": "bob"}, headers=ann)
    assert log(user="bob") == [
        ("ann", "Shut a user out", "bob"),
        (None, "Failed to sign in", "bob"),
        ("bob", "Added a client", None),
    ]
    assert log(deed="refused") == [(None, "Failed to sign in", None), (None, "Failed to sign in", "bob")]
    assert log(client_id="C1", since=now().date() - timedelta(1)) == [("bob", "Added a client", None)]
    assert log(until=now().date() - timedelta(2)) == log(since=now().date() + timedelta(1)) == []
    page = api.get("/admin/audit?user=&client_id=&deed=refused&since=&until=&count=1", headers=ann).text
    assert (page.count("Failed to sign in"), "deed=refused" in page, "Shut a user" in page) == (1, True, False)
