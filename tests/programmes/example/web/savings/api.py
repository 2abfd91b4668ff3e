"""The grant's API."""

from casefacts.programmes.savings.topic import LIMIT
from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["Nest Egg"])


@router.get("/savings/limit")
def savings_limit() -> str:
    return str(LIMIT)
