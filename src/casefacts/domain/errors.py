"""Failures that a user can act on. Each message is written to be shown as it is."""


class CasefactsError(Exception):
    """Base of every failure that is the user's to read rather than a fault in the program."""


class InvalidInput(CasefactsError, ValueError):
    """A value that cannot be used, with the name of the field that held it."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(field, problem)
        self.field = field
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.field}: {self.problem}"

    @property
    def problems(self) -> dict[str, str]:
        return {self.field: self.problem}


class InvalidFields(InvalidInput):
    """All that is wrong with a form or a row, by field. As an `InvalidInput` it is the first of them."""

    def __init__(self, problems: dict[str, str]) -> None:
        super().__init__(*next(iter(problems.items())))
        self._problems = problems

    @property
    def problems(self) -> dict[str, str]:
        return self._problems


class NotFound(CasefactsError):
    """The client, document or other record does not exist."""


class Conflict(CasefactsError):
    """The change clashes with what is stored, or with someone else's change."""


class TooLarge(CasefactsError):
    """The input is past a stated limit."""


class Unavailable(CasefactsError):
    """Something that the work needs is missing or full for now."""


class Unreadable(CasefactsError):
    """A file is empty, damaged, unsupported or too poor to read."""


class PasswordNeeded(Unreadable):
    """A file is locked, and no password or a wrong one was given."""


class NotAllowed(CasefactsError):
    """This user may not do that."""


class TooManyTries(CasefactsError):
    """Signing in is paused after too many wrong passwords."""


class DiskFull(Unavailable):
    def __init__(self) -> None:
        super().__init__("The disk that holds casefacts' data is full, so nothing was changed. Free some space.")
