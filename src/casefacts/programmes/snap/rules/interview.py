"""The interview: what papers cannot show. Each title is the question that a caseworker asks."""

from pydantic import BaseModel, Field

from casefacts.programmes.snap.rules.household import Age, Day, Dollars, Label, Name, Size, Tier
from casefacts.programmes.snap.rules.summary import HowMany

_REPLACES = "A month, in dollars. It replaces what the papers show."


class Answers(BaseModel, extra="forbid", frozen=True, title="SnapAnswers"):
    """An answer that is left out has not been asked. Null means that the client does not know."""

    state: Label | None = Field(default=None, title="Which state does the household live in?", examples=["IL"])
    region: Name | None = Field(default=None, title="Which utility region does the household live in?")
    allotment_area: Name | None = Field(default=None, title="Is the home in urban or rural Alaska?")
    application_date: Day | None = Field(default=None, title="When was the application filed?")
    household_size: Size | None = Field(default=None, title="How many people buy and prepare food together?")
    elderly_or_disabled: HowMany | None = Field(
        default=None, title="How many of them are 60 or over, or receive a disability benefit?"
    )
    oldest_age: Age | None = Field(default=None, title="How old is the oldest member?")
    all_on_ssi_or_tanf: bool | None = Field(default=None, title="Does every member receive SSI or TANF cash?")

    earned_income: Dollars | None = Field(
        default=None, title="What does the household earn a month, before taxes?", description=_REPLACES
    )
    unearned_income: Dollars | None = Field(
        default=None, title="What other income does the household get a month?", description=_REPLACES
    )
    resources: Dollars | None = Field(
        default=None,
        title="How much does the household have in cash and accounts?",
        description="It replaces what the papers show.",
    )
    rent: Dollars | None = Field(default=None, title="What is the rent or mortgage a month?", description=_REPLACES)
    utility_tier: Tier | None = Field(default=None, title="Which utilities does the household pay apart from rent?")
    utility_allowance: Dollars | None = Field(default=None, title="What is the state's current utility allowance?")
    homeless: bool | None = Field(default=None, title="Is every member homeless?")
    medical_expenses: Dollars | None = Field(
        default=None, title="What do elderly or disabled members pay for medical care a month?"
    )
    dependent_care_costs: Dollars | None = Field(
        default=None, title="What is paid a month for care, so that someone can work or train?"
    )
    child_support_paid: Dollars | None = Field(default=None, title="What legally owed child support is paid a month?")

    student: bool | None = Field(default=None, title="Is anyone aged 18 to 49 in college at least half time?")
    work_rules: bool | None = Field(
        default=None, title="Is any able adult under 65 working under 20 hours a week, or has one just quit a job?"
    )
    immigration: bool | None = Field(default=None, title="Is anyone not a US citizen?")
    disqualified: bool | None = Field(default=None, title="Is anyone disqualified from SNAP or under a sanction?")
    papers_complete: bool | None = Field(default=None, title="Is all of the household's income and money shown here?")


def question(name: str) -> str:
    return str(Answers.model_fields[name].title)
