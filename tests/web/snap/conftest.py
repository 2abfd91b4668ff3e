from tests.programmes.snap.conftest import request_for  # noqa: F401
