"""Client C1, through the API."""

URL = "/api/clients/C1"


def post(web, why=None, seen=None, **action):
    return web.post(f"{URL}/decisions", json={"action": action, "why": why, "seen": seen})


def look(web):
    return web.get(f"{URL}/case").json()


def verdict(web):
    return web.post("/eligibility-check", json={"client_id": "C1"}).json()["overall_result"]
