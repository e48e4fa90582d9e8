"""The one neutral 5e monster that every reader gives."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from designer.core.dice import plain_signs
from designer.core.fields import Whole, quoted
from designer.core.problems import Problem, Refusal
from designer.core.statblock import joined

SCORES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
LONG_SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
MOST_FEATURES, LONGEST_FEATURE = 100, 6000
FEET_A_METRE, _USUAL_SPEED = 3, 30  # so that the usual walk is our usual move
_CHALLENGES = "use a challenge rating from 0 to 30, like 1/4 or 5"
_NUMBERS = {"Hit Points": Whole(1, 9999), "Armor Class": Whole(0, 99)} | dict.fromkeys(
    SCORES, Whole(0, 99)
)
# Besides these, a block's facts are only kept in its source text.
KIND, CHALLENGE, SPEED, CREDIT, LORE = "Type", "Challenge", "Speed", "Source", "Description"


class Section(StrEnum):
    TRAITS = "Traits"
    ACTIONS = "Actions"
    BONUS_ACTIONS = "Bonus Actions"
    REACTIONS = "Reactions"
    LEGENDARY = "Legendary Actions"
    LAIR = "Lair Actions"


@dataclass(frozen=True)
class Feature:
    """A trait or an action."""

    section: Section
    heading: str  # “Fire Breath (Recharge 5–6)”
    text: str
    bonus: int | None = None  # to hit, where a file gives it apart from the text

    @property
    def name(self) -> str:
        return self.heading.split("(")[0].strip(" .") or self.heading

    @property
    def brackets(self) -> str:
        return self.heading[len(self.heading.split("(")[0]) :]


@dataclass(frozen=True)
class Monster:
    name: str
    facts: Mapping[str, str]  # by the labels of a printed block, and as it prints them
    features: tuple[Feature, ...]
    source: str  # its text, whole

    @classmethod
    def of(
        cls, name: str, facts: Mapping[str, str], features: Iterable[Feature], source: str = ""
    ) -> "Monster":
        """One that was not read from text is written out as text."""
        facts = {label: text.strip() for label, text in facts.items() if text.strip()}
        listed = tuple(features)
        if len(listed) > MOST_FEATURES:
            raise Refusal(f"it has too many traits and actions; the limit is {MOST_FEATURES}")
        return cls(name, facts, listed, source or _written(name, facts, listed))

    def fact(self, label: str) -> str:
        return self.facts.get(label, "").lower()

    def number(self, label: str) -> int | None:
        """“135 (18d10 + 36)” is 135, and so is “18d10 + 36”."""
        if not (text := self.facts.get(label)):
            return None
        if dice := re.match(r"(\d{1,3})d(\d{1,3}) ?([+-] ?\d{1,3})?", plain_signs(text)):
            flat = int((dice[3] or "0").replace(" ", ""))
            text = str(max(1, int(dice[1]) * (int(dice[2]) + 1) // 2 + flat))
        leading = re.match(r"\d{1,3},\d{3}|\d+(\.\d+)?([eE]\+?\d\d?)?", text)
        try:
            return _NUMBERS[label].read(leading[0].replace(",", "") if leading else text)
        except ValueError as error:
            raise Refusal(Problem(str(error), (label,))) from None

    @property
    def challenge(self) -> float | None:
        text = self.fact(CHALLENGE).replace("⁄", "/").replace("½", "1/2")
        text = text.replace("¼", "1/4").replace("⅛", "1/8")
        if not text or re.match(r"none|[—–-](?!\d)", text):
            return None
        found = re.match(r"(\d{1,2} ?/ ?[1-9]\d?|\d{0,2}[.,]\d{1,9}|\d{1,2})(?![\d/-])", text)
        rating = Fraction(found[1].replace(" ", "").replace(",", ".")) if found else 31
        if rating > 30:
            raise Refusal(Problem(f"{quoted(text)} is not allowed; {_CHALLENGES}", (CHALLENGE,)))
        return float(rating)

    @property
    def speed(self) -> int:
        """Its fastest, in feet. Beside numbers with a unit, a bare one is a page's."""
        text = self.fact(SPEED)
        measured = re.findall(r"(\d{1,3})(?:[.,]\d)? ?(f|m\b)", text)
        feet = [int(number) * (FEET_A_METRE if unit == "m" else 1) for number, unit in measured]
        return max(feet or map(int, re.findall(r"\d{1,3}", text)), default=_USUAL_SPEED)

    @property
    def size(self) -> str | None:
        return next((word for word in self.fact(KIND).split() if word in SIZES), None)

    @property
    def family(self) -> str:
        """“Medium or Small Humanoid (Wizard), Neutral” is a humanoid."""
        kind = re.split(r"[(,*]", self.fact(KIND))[0]
        words = [word for word in kind.split() if word not in (*SIZES, "or")]
        return "swarm" if "swarm" in words else " ".join(words)[:60]

    @property
    def subtypes(self) -> list[str]:
        inside = re.search(r"\(([^()]{1,80})\)", self.fact(KIND))
        return [w.strip() for w in inside[1].split(",") if "any" not in w] if inside else []

    @property
    def is_legendary(self) -> bool:
        return any(feature.section is Section.LEGENDARY for feature in self.features)


def _written(name: str, facts: Mapping[str, str], features: tuple[Feature, ...]) -> str:
    apart = (KIND, LORE, CREDIT, *SCORES)
    lines = [name, facts.get(KIND, "")]
    lines += [f"{label} {text}" for label, text in facts.items() if label not in apart]
    lines.append(" ".join(f"{score} {facts[score]}" for score in SCORES if score in facts))
    for section in Section:
        if own := [f"{each.heading}. {each.text}" for each in features if each.section is section]:
            lines += [section, *own]
    lines += [f"{label}\n{facts[label]}" for label in [LORE] if label in facts]
    return joined(*lines, by="\n")
