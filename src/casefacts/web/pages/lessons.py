"""An admin's list of what the office has taught."""

from fastapi import APIRouter, Request, Response

from casefacts.casework.checks import teaching
from casefacts.web.dependencies import ADMIN_ONLY, Uses
from casefacts.web.rendering import redirect, render

router = APIRouter(prefix="/admin/lessons", dependencies=ADMIN_ONLY)


@router.get("")
def list_lessons(request: Request, services: Uses) -> Response:
    return render(request, "access/lessons.html", lessons=teaching.list_lessons(services))


@router.post("/{lesson_id}/remove")
def remove_lesson(services: Uses, lesson_id: str) -> Response:
    teaching.remove_lesson(services, lesson_id)
    return redirect("/admin/lessons")
