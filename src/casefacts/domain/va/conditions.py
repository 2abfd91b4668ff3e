"""The conditions that veterans claim, under the many names that VA, clinicians and families give them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

MENTAL_HEALTH = "mental health"
SCARS = "scars"
UNEMPLOYABILITY = "unemployability"
BENEFITS = (UNEMPLOYABILITY, "special monthly compensation", "educational assistance")
"""VA decides these as it does conditions, but gives them no rating."""

# Each of these is one disability, whichever of its names is used.
_DISABILITIES = {
    MENTAL_HEALTH: r"ptsd|post-?\s?traumatic stress|psychiatric|depress(?:ion|ive|ed)|anxiety|bipolar|schizo\w+|mdd|gad"
    r"|mental (?:health|disorder|condition)|nervous (?:condition|disorder)"
    r"|nightmares?|flashbacks?|panic|(?:adjustment|mood) disorder|stressors?",
    UNEMPLOYABILITY: r"tdiu|(?:individual )?unemployab\w+|unable to work|gainful (?:employment|occupation)",
    BENEFITS[1]: r"smc|special monthly compensation",
    BENEFITS[2]: r"dependents.? educational assistance",
    "tinnitus": r"tinnitus|ringing|(?:ears?) (?:ring|rang|buzz)\w*|buzzing",
    "hearing loss": r"hearing (?:loss|aids?|impairment)|loss of hearing|hard of hearing|snhl|deaf\w*"
    r"|(?:cannot|can.t) hear|sensorineural|pure.?tone",
    "sleep apnea": r"(?:sleep )?apno?eas?|osa|ahi|cpap|snor(?:e[sd]?|ing)|(?:stop|quit)\w* breathing|gasp\w+",
    "headaches": r"headaches?|migrain\w+|cephalgia",
    "brain injury": r"tbi|brain injury|concussions?",
    "hypertension": r"hypertension|htn|high blood pressure",
    "diabetes": r"diabetes(?: mellitus)?|t2dm|dm2|diabetic(?= on|$)|(?:hb)?a1c",
    "reflux": r"gerd|(?:gastro-?esophageal |acid )?reflux|heartburn|hiatal hernia",
    "irritable bowel": r"ibs|irritable (?:bowel|colon)",
    "erectile dysfunction": r"erectile dysfunction|impotence",
    "chronic fatigue": r"chronic fatigue|cfs",
    "vertigo": r"vertigo|meniere\S*|dizziness|vestibular",
    "insomnia": r"insomnia",
    "asthma": r"asthma\w*|wheez\w+|inhaler|reactive airway",
    "sinusitis": r"(?:rhino)?sinusitis|sinus(?:es| infections?)?",
    "rhinitis": r"rhinitis|hay fever",
    "gout": r"gout\w*",
    "seizures": r"seizures?|epilep\w+",
    "thyroid": r"\w*thyroid\w*",
    "hemorrhoids": r"ha?emorrhoids?",
    "lupus": r"lupus",
    "varicose veins": r"varicose",
    "stroke": r"(?<!heat )stroke|cerebrovascular",
    "ulcer": r"(?:peptic|duodenal|gastric|stomach) ulcers?",
    "crohn's disease": r"crohn\S*",
    "cold injury": r"frostbite|cold injur\w+",
    "parkinsonism": r"parkinson\S*",
    "raynaud's syndrome": r"raynaud\S*",
    "multiple sclerosis": r"multiple sclerosis",
    "lyme disease": r"lyme",
    "hair loss": r"alopecia|hair loss",
    "hives": r"urticaria|hives",
    "vitiligo": r"vitiligo",
    "tremor": r"tremors?",
    "restless legs": r"restless legs?",
    "narcolepsy": r"narcolep\w+",
    "loss of smell": r"anosmia|loss of (?:the sense of )?smell",
    "deviated septum": r"deviated (?:nasal )?septum|septal deviation",
    "tuberculosis": r"tuberculosis",
    "malaria": r"malaria",
}
# Each of these is a part of the body, which may have several disabilities.
_PARTS = {
    "back": r"lumb[ao]\w+|thoracolumbar|low(?:er)?[ -]back|(?:(?<=his )|(?<=her )|(?<=my )|(?<=your )|(?<=bad ))back"
    r"|back(?= (?:pain|condition|dis|injur|strain|problem|spasm|trouble))|l[1-5]-[ls][1-5]|ivds|lbp",
    "neck": r"(?<!femoral )neck|cervical|c[2-7]-c?[3-7]",
    "knee": r"knees?|patell\w+|menisc\w+|acl",
    "shoulder": r"shoulders?|rotator cuff|supraspinatus|glenohumeral|acromioclavicular",
    "hip": r"hips?|trochanteric",
    "ankle": r"ankles?|achilles",
    "foot": r"foot|feet|plantar fasci\w+|pes planus|flat ?f(?:oo|ee)t|hallux|bunions?|heels?|toes?",
    "shin": r"shins?|tibial stress",
    "hand or wrist": r"wrists?|carpal tunnel|thumbs?|fingers?|(?:(?<=left )|(?<=right ))hand",
    "elbow": r"elbows?|epicondyl\w+",
    "nerves": r"radiculopathy|(?:poly)?neuropathy|sciatic\w*",
    "heart": r"heart (?:disease|condition|attack|failure)|coronary|cad|ihd|angina|arrhythmia|tachycardia"
    r"|atrial fibrillation|cardiomyopathy",
    "lungs": r"copd|respiratory|pulmonary|bronchi\w+|emphysema|lungs?",
    "skin": r"eczema|dermatitis|psoriasis|(?:chlor)?acne|skin|rash(?:es)?|tinea|pseudofolliculitis",
    SCARS: r"scars?",
    "eyes": r"cataracts?|glaucoma|vision loss|eyes?|retinopathy",
    "jaw": r"tmj|tmd|temporomandibular|bruxism",
    "kidneys": r"kidneys?|ckd|renal|nephr\w+",
    "bladder": r"bladder|incontinence|voiding",
    "esophagus": r"o?esophagus",
    "prostate": r"prostat\w+",
    "cancer": r"(?<!prostate )(?<!lung )(?<!skin )(?<!kidney )(?:cancer|carcinoma)|lymphoma|leukemia|myeloma|melanoma",
    "hernia": r"hernia",
    "liver": r"liver|hepat(?:ic|itis)|cirrhosis",
    "gallbladder": r"gall ?(?:bladder|stones?)|cholecyst\w+",
    "stomach": r"stomach|gastritis|dyspepsia",
    "teeth": r"teeth|tooth|dental",
    "ribs": r"ribs?|costochondritis",
}
# Any other disease is known by its ending, unless it may be that of a part of the body that is named beside it.
_OTHER = r"(?!diagnos|prognos|nostalg)[a-z]{2,}(?:itis|osis|iasis|pathy|algia|emia|ectomy)"
_NAMES = (*_DISABILITIES, *_PARTS)
_TERM = "|".join(f"({words})" for words in (*_DISABILITIES.values(), *_PARTS.values(), _OTHER))
_LEG, _ARM = {"knee", "hip", "ankle", "foot", "shin"}, {"shoulder", "hand or wrist", "elbow"}
_SIDED = {*_LEG, *_ARM, "nerves", SCARS}
_SIDE = re.compile(
    r"\b(?:(left|lt|lle|lue|(?-i:L)(?= [a-z]))|(right|rt|rle|rue|(?-i:R)(?= [a-z]))|bilateral|both)\b", re.I
)
_SIDE_REACH = 45
NAMING_WORD = re.compile(
    r"left|right|upper|bilateral|major|minor|general\w+|chronic|acute|recurrent|persistent|residuals?|type|post|pain"
    r"|painful|loss|strain|sprain|tear|injury|disease|disorder|syndrome|joint|disc|arm|leg|ear|head|face|sleep|motion"
    r"|hand|iron|blood|nerve|muscle|bone"
    r"|arthritis|fracture|exercise|limit(?:ed|ation)|stress|use|stones?|individual|special|dry|cold|tension|degenerative|instability|replacement"
)
"""Everyday words that are also used in the names of conditions."""

# What follows these describes a condition further, or names its cause, and varies from one paper to the next.
_ASIDE = re.compile(
    r"\((?!left|right)[^)]*\)|\b(?:which is currently|currently|(?:also )?claimed as|(?:previously|formerly) \w+ as"
    r"|(?:as )?secondary to|to include|(?:as )?due to|associated with|as a result of)\b.*",
    re.IGNORECASE,
)
_FORMERLY = re.compile(r"\b(?:claimed|(?:previously|formerly) \w+) as (?!secondary|due)([^)]+)", re.IGNORECASE)
_LEGAL_WORDS = re.compile(
    r"an?|the|of|for|to|in|on|and|as|is|with|from|than|but|no|not|has|have|having|been|whether|s|entitlement|service"
    r"|connect\w+|claims?|appeal|issue|veteran|previous\w*|denial|denied|decision|compensation|disabilit\w+|disorder"
    r"|condition|evaluation|rating|percent|initial|increased?|higher|greater|excess|(?:non)?compensable|disabling"
    r"|new|material|relevant|evidence|received|submitted|reopen\w*|petition|application|effective|date|earlier|prior"
    r"|left|right|bilateral|chronic|residuals?|spine|pain|injury|disease|syndrome|proposed|severance|reduction"
)


class Limb(StrEnum):
    LEFT_ARM = auto()
    RIGHT_ARM = auto()
    LEFT_LEG = auto()
    RIGHT_LEG = auto()


class Condition(NamedTuple):
    name: str
    side: str | None = None
    """`left`, `right` or `bilateral`."""

    def __str__(self) -> str:
        return f"{self.side} {self.name}" if self.side else self.name

    @classmethod
    def parse(cls, text: str) -> "Condition":
        side, _, name = text.partition(" ")
        return cls(name, side) if side in ("left", "right", "bilateral") else cls(text)

    def may_be(self, other: "Condition") -> bool:
        return self.name == other.name and {self.side, other.side} != {"left", "right"}


class Mention(NamedTuple):
    condition: Condition
    start: int
    end: int


@cache
def _term() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{_TERM})\b", re.IGNORECASE)


def mentions_in(text: str) -> Iterator[Mention]:
    found = [((match.lastindex or 1) - 1, match) for match in _term().finditer(text)]
    parts = [match for number, match in found if len(_DISABILITIES) <= number < len(_NAMES)]
    for number, match in found:
        if number < len(_NAMES):
            name = _NAMES[number]
            yield Mention(Condition(name, _side(text, match) if name in _SIDED else None), *match.span())
        elif not any(abs(part.start() - match.start()) < _SIDE_REACH for part in parts):
            yield Mention(Condition(match[0].lower()), *match.span())


def _side(text: str, term: re.Match[str]) -> str | None:
    """The nearest that is named. One that follows must be much nearer than one that comes first."""
    if re.search(r"(?:left (?:and|&) right|right (?:and|&) left) $", text[: term.start()], re.IGNORECASE):
        return "bilateral"
    sides = _SIDE.finditer(text, max(term.start() - _SIDE_REACH, 0), term.end() + _SIDE_REACH)
    nearest = min(sides, key=lambda at: max(term.start() - at.end(), 3 * (at.start() - term.end())), default=None)
    return nearest and ("left" if nearest[1] else "right" if nearest[2] else "bilateral")


@dataclass(frozen=True, slots=True)
class Subject:
    """What an issue is about, without its legal frame or its cause."""

    conditions: tuple[Condition, ...]
    words: frozenset[str]
    """Those that say more than `conditions` do, such as "strain"."""
    limb: Limb | None
    formerly: "Subject | None" = None

    @classmethod
    def of(cls, issue: str) -> "Subject":
        plain = _ASIDE.sub(" ", issue)
        found = list(mentions_in(plain))
        conditions = tuple(dict.fromkeys(mention.condition for mention in found))
        if any(one.name == UNEMPLOYABILITY for one in (mention.condition for mention in mentions_in(issue))):
            return cls((Condition(UNEMPLOYABILITY),), frozenset(), None)
        rest = [
            word for word in re.finditer(r"[^\W\d_]+", plain) if not any(a <= word.start() < z for _, a, z in found)
        ]
        words = {word[0].lower() for word in rest if not _LEGAL_WORDS.fullmatch(word[0].lower())}
        if not any(one.side for one in conditions) and (side := re.search(r"\b(?:left|right)\b", plain.lower())):
            words.add(side[0])
        former = _FORMERLY.search(issue)
        return cls(conditions, frozenset(words), _limb(conditions, plain), former and cls.of(former[1]))

    def __bool__(self) -> bool:
        return bool(self.conditions or self.words)

    def names(self, name: str) -> bool:
        return any(condition.name == name for condition in self.conditions)

    def likeness(self, other: "Subject") -> int:
        """3 for the same words, 2 for one disability in other words, 1 for one part of the body, and otherwise 0."""
        if self and (set(self.conditions), self.words) == (set(other.conditions), other.words):
            return 3
        by_former = [one.likeness(two) for one, two in ((self.formerly, other), (other.formerly, self)) if one]
        return max([self._nearness(other), *(min(likeness, 2) for likeness in by_former)])

    def _nearness(self, other: "Subject") -> int:
        words = self.words | other.words
        if {"left", "right"} <= words or {"upper", "lower"} <= words:
            return 0
        nested = self.words <= other.words or other.words <= self.words
        if not (self.conditions and other.conditions):
            return 2 * (nested and bool(self.words & other.words - {"left", "right"}))
        first, second = self.conditions[0], other.conditions[0]
        if not first.may_be(second) or self.names(SCARS) != other.names(SCARS):
            return 0
        one_side = first.side == second.side or None in (first.side, second.side)
        return 2 if first.name not in _PARTS or (nested and one_side) else 1


def _limb(conditions: tuple[Condition, ...], text: str) -> Limb | None:
    for name, side in conditions:
        if side in ("left", "right"):
            if name in _ARM or re.search(r"\b(?:upper|arm|[lr]ue)\b", text, re.IGNORECASE):
                return Limb(f"{side}_arm")
            if name in _LEG or re.search(r"\b(?:lower|leg|[lr]le|sciatic\w*)\b", text, re.IGNORECASE):
                return Limb(f"{side}_leg")
    return None
