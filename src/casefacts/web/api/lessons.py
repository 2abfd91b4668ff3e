"""What advisers' decisions have taught the office about wordings."""

from fastapi import APIRouter

from casefacts.casework.checks import teaching
from casefacts.store.lessons import StoredLesson
from casefacts.web.dependencies import ADMIN_ONLY, Uses

router = APIRouter(prefix="/api/lessons", tags=["Oversight"], dependencies=ADMIN_ONLY)


@router.get("")
def list_lessons(services: Uses) -> list[StoredLesson]:
    """`holds` says whether a value so worded is that `field` or, with no field, whether such a paper matters."""
    return teaching.list_lessons(services)


@router.delete("/{lesson_id}", status_code=204)
def remove_lesson(services: Uses, lesson_id: str) -> None:
    """Papers already read keep their facts until they are read again."""
    teaching.remove_lesson(services, lesson_id)
