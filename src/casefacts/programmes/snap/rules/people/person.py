"""What the interview asks about each person. Each title is the question, and each choice has its words."""

from enum import StrEnum, auto
from typing import Annotated, Any

from pydantic import BaseModel, Field, model_validator

from casefacts.programmes.snap.rules.terms import Age, Dollars, Label

PersonId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,30}$")]


class Relationship(StrEnum):
    SPOUSE = auto()
    CHILD = auto()
    PARENT = auto()
    FOSTER_CHILD = auto()
    BOARDER = auto()
    LODGER = auto()
    OTHER = auto()


class Citizenship(StrEnum):
    """No choice says that someone has no status: 7 CFR 273.4(b)(2) forbids pressing for one."""

    CITIZEN = auto()
    NOT_APPLYING = auto()
    PERMANENT_RESIDENT = auto()
    HUMANITARIAN = auto()
    ENTRANT = auto()


class WaitEnded(StrEnum):
    NONE = auto()
    FIVE_YEARS = auto()
    WORK_QUARTERS = auto()
    MILITARY = auto()
    FORMER_REFUGEE = auto()


class Disability(StrEnum):
    NONE = auto()
    UNFIT = auto()
    QUALIFYING = auto()
    SSI = auto()


class Bar(StrEnum):
    NONE = auto()
    NO_SSN = auto()
    VIOLATION = auto()
    FELONY = auto()
    WORK_SANCTION = auto()


class College(StrEnum):
    NONE = auto()
    HALF_TIME = auto()
    FULL_TIME = auto()


class StudentExemption(StrEnum):
    NONE = auto()
    WORK_STUDY = auto()
    TRAINING = auto()
    CHILD_CARE = auto()
    TANF = auto()


class WorkException(StrEnum):
    NONE = auto()
    EIGHTY_HOURS = auto()
    PREGNANT = auto()
    CAREGIVER = auto()
    OTHERWISE_EXEMPT = auto()
    TRIBAL = auto()
    WAIVED = auto()
    VETERAN = auto()
    HOMELESS = auto()
    FORMER_FOSTER_YOUTH = auto()


CHOICES: dict[str, dict[str, str]] = {
    "relationship": {
        Relationship.SPOUSE: "Spouse",
        Relationship.CHILD: "Child or stepchild",
        Relationship.PARENT: "Parent",
        Relationship.FOSTER_CHILD: "Foster child",
        Relationship.BOARDER: "Boarder: pays for a room and meals",
        Relationship.LODGER: "Roomer or live-in attendant",
        Relationship.OTHER: "Partner, other relative or friend",
    },
    "citizenship": {
        Citizenship.CITIZEN: "US citizen or national",
        Citizenship.NOT_APPLYING: "Not applying, or none of these",
        Citizenship.PERMANENT_RESIDENT: "Permanent resident (green card)",
        Citizenship.HUMANITARIAN: "Refugee, asylee or parolee",
        Citizenship.ENTRANT: "Cuban or Haitian entrant, or COFA citizen",
    },
    "wait_ended": {
        WaitEnded.NONE: "None of these",
        WaitEnded.FIVE_YEARS: "Five years in a qualified status",
        WaitEnded.WORK_QUARTERS: "40 quarters of work, with a spouse's or parent's",
        WaitEnded.MILITARY: "Veteran or on active duty, or the spouse or child of one",
        WaitEnded.FORMER_REFUGEE: "Came as a refugee, asylee or Amerasian",
    },
    "disability": {
        Disability.NONE: "None",
        Disability.SSI: "Gets SSI",
        Disability.QUALIFYING: "Gets SSDI, 100% VA or a like benefit",
        Disability.UNFIT: "Unfit for work, or gets a lesser benefit",
    },
    "bar": {
        Bar.NONE: "None of these",
        Bar.NO_SSN: "Has no Social Security number and has not applied for one",
        Bar.VIOLATION: "Disqualified for an intentional program violation",
        Bar.FELONY: "Barred by a felony, or by a parole violation",
        Bar.WORK_SANCTION: "Sanctioned under the work rules, or for quitting a job",
    },
    "college": {
        College.NONE: "No, or less than half time",
        College.HALF_TIME: "Half time",
        College.FULL_TIME: "Full time",
    },
    "student_exemption": {
        StudentExemption.NONE: "None of these",
        StudentExemption.WORK_STUDY: "Approved for work-study this term",
        StudentExemption.TRAINING: "In on-the-job training, or placed by a training program",
        StudentExemption.CHILD_CARE: "Cares for a child under 6, or under 12 with no care available",
        StudentExemption.TANF: "Gets TANF",
    },
    "work_exception": {
        WorkException.NONE: "None of these",
        WorkException.EIGHTY_HOURS: "80 hours a month of work, volunteering or a work program",
        WorkException.PREGNANT: "Pregnant",
        WorkException.CAREGIVER: "Responsible for a child under 14 or an incapacitated person",
        WorkException.OTHERWISE_EXEMPT: "Claims unemployment, studies half time, or is in TANF work or treatment",
        WorkException.TRIBAL: "Indian, Urban Indian or California Indian",
        WorkException.WAIVED: "Has a waiver, a state exemption or good cause",
        WorkException.VETERAN: "Veteran (only before July 4, 2025)",
        WorkException.HOMELESS: "Homeless (only before July 4, 2025)",
        WorkException.FORMER_FOSTER_YOUTH: "Under 25 and aged out of foster care (only before July 4, 2025)",
    },
}
_ONLY_OF_APPLICANTS = ("wait_ended", "college", "student_exemption", "work_hours", "months_used", "work_exception")


class Person(BaseModel, extra="forbid", frozen=True, title="SnapPerson"):
    """Someone who lives in the home. The first listed is the applicant, and the head of the household."""

    id: PersonId
    name: Label | None = Field(default=None, title="What is {name}'s name?", description="Ties papers to them.")
    age: Age | None = Field(default=None, title="How old is {name}?")
    relationship: Relationship | None = Field(default=None, title="How is {name} related to the applicant?")
    related_to: PersonId | None = Field(default=None, title="Whose relative is {name}, if not the applicant's?")
    citizenship: Citizenship | None = Field(default=None, title="Is {name} a US citizen, or not applying?")
    disability: Disability | None = Field(default=None, title="Does {name} have a disability?")

    shares_food: bool | None = Field(default=None, title="Does {name} buy and prepare food with the applicant?")
    pays: Dollars | None = Field(default=None, title="What does {name} pay a month for a room or board?")
    full_board: bool | None = Field(default=None, title="Does {name} get more than two meals a day?")
    included: bool | None = Field(default=None, title="Does the applicant choose to include {name}?")
    wait_ended: WaitEnded | None = Field(default=None, title="Which of these ends {name}'s five-year wait?")
    bar: Bar | None = Field(default=None, title="Which disqualification applies to {name}?")
    in_school: bool | None = Field(default=None, title="Is {name} in school, home school or a GED class?")
    college: College | None = Field(default=None, title="Is {name} in college?")
    months_used: Annotated[int, Field(ge=0, le=36)] | None = Field(
        default=None,
        title="In the last three years, how many months did {name} get SNAP without meeting the work rule?",
    )
    work_hours: Annotated[float, Field(ge=0, le=168)] | None = Field(
        default=None,
        title="How many paid hours a week does {name} work?",
        description="A student's self-employment counts only if it brings in the minimum wage.",
    )
    student_exemption: StudentExemption | None = Field(default=None, title="Which student exemption does {name} have?")
    work_exception: WorkException | None = Field(
        default=None, title="Which exception to the time limit does {name} have?"
    )
    resources: Dollars | None = Field(
        default=None, title="What cash and accounts are {name}'s alone?", description="Added to the household's."
    )

    @model_validator(mode="before")
    @classmethod
    def _keep_no_more_than_is_needed(cls, given: Any) -> Any:
        if isinstance(given, dict) and given.get("citizenship") == Citizenship.NOT_APPLYING:
            return {name: answer for name, answer in given.items() if name not in _ONLY_OF_APPLICANTS}
        return given


def name_of(person: Person, position: int) -> str:
    return person.name or (f"person {position + 1}" if position else "the applicant")


def question_about(field: str, name: str) -> str:
    return str(Person.model_fields[field].title).format(name=name)
