"""A 5e monster as every reader gives it: a printed block's facts and named paragraphs, as text."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from designer.convert.dnd5e.amounts import ROLL, clean_text, mean_of
from designer.i18n import tr
from designer.model.errors import InputError, Problem
from designer.model.fields import IntField, quoted
from designer.model.stat_block import joined

SCORES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
LONG_SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
MAX_FEATURES, MAX_FEATURE_LENGTH = 100, 6000
DEFAULT_SPEED, _MAX_MODIFIER = 30, 10
_NUMBERS = {"Hit Points": IntField(1, 9999), "Armor Class": IntField(0, 99)} | dict.fromkeys(
    SCORES, IntField(0, 99)
)
KIND, CHALLENGE, SPEED, CREDIT, LORE = "Type", "Challenge", "Speed", "Source", "Description"
HIT_DICE = "Hit Dice"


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
    french: str = ""  # the wording of a French block, for which `text` is the English

    @property
    def name(self) -> str:
        return self.heading.split("(")[0].strip(" .") or self.heading

    @property
    def brackets(self) -> str:
        return self.heading[len(self.heading.split("(")[0]) :]


@dataclass(frozen=True)
class Unread:
    """Text or a key that a reader could not place in any fact or feature."""

    text: str
    key: str = ""
    is_aside: bool = False  # lore or a variant, which is not part of the monster


@dataclass(frozen=True)
class Monster:
    name: str
    facts: Mapping[str, str]  # by the labels of a printed block
    features: tuple[Feature, ...]
    source: str  # the block's full text
    unread: tuple[Unread, ...] = ()
    warnings: tuple[tuple[str, str], ...] = ()  # the reader's warnings, as (label, message)

    @classmethod
    def of(
        cls,
        name: str,
        facts: Mapping[str, str],
        features: Iterable[Feature],
        unread: Iterable[Unread],
        warnings: Iterable[tuple[str, str]],
        source: str = "",
    ) -> "Monster":
        """Builds a monster.

        With no `source`, a text block is written from its facts and features.
        """
        facts = {label: text.strip() for label, text in facts.items() if text.strip()}
        all_features, unread_parts = tuple(features), tuple(unread)
        if len(all_features) > MAX_FEATURES:
            raise InputError(
                tr("it has too many traits and actions; the limit is {limit}", limit=MAX_FEATURES)
            )
        source = source or _as_text(name, facts, all_features, unread_parts)
        return cls(name, facts, all_features, source, unread_parts, tuple(warnings))

    def fact(self, label: str) -> str:
        return self.facts.get(label, "").lower()

    def number(self, label: str) -> int | None:
        """The number on a labelled line, such as Hit Points. Dice alone give their mean."""
        text = clean_text(self.facts.get(label, ""))
        text = text or (clean_text(self.fact(HIT_DICE)) if label == "Hit Points" else "")
        if not text.strip("—- ()"):
            return None
        if dice := re.match(rf"\(?({ROLL})", text):
            text = str(int(mean_of(dice[1])))
        leading = re.match(r"\d{1,3},\d{3}|\d+(\.\d+)?([eE]\+?\d\d?)?", text)
        try:
            return _NUMBERS[label].read(leading[0].replace(",", "") if leading else text)
        except ValueError as error:
            raise InputError(Problem(str(error), (label,))) from None

    def score(self, label: str) -> int | None:
        """An ability score. A signed number is a modifier, so “+3” gives 16."""
        match = re.match(r"([+-] ?\d{1,2})(?: ?\((\d{1,2})\))?", clean_text(self.fact(label)))
        if not match:
            return self.number(label)
        return int(match[2] or max(1, 10 + 2 * int(match[1].replace(" ", ""))))

    @property
    def challenge(self) -> float | None:
        text = clean_text(self.fact(CHALLENGE)).replace("⁄", "/").replace("½", "1/2")
        text = text.replace("¼", "1/4").replace("⅛", "1/8")
        if not text or re.match(r"none|[—–-](?!\d)", text):
            return None
        match = re.match(r"(\d{1,2} ?/ ?[1-9]\d?|\d{0,2}[.,]\d{1,9}|\d{1,2})(?![\d/-])", text)
        rating = Fraction(match[1].replace(" ", "").replace(",", ".")) if match else 31
        if rating > 30:
            message = tr(
                "{value} is not allowed; use a challenge rating from 0 to 30, like 1/4 or 5",
                value=quoted(text),
            )
            raise InputError(Problem(message, (CHALLENGE,)))
        return float(rating)

    @property
    def speed(self) -> int | None:
        """The fastest speed in feet. If some numbers have a unit, bare ones are page numbers."""
        text = clean_text(self.fact(SPEED))
        feet = re.findall(r"(\d{1,3}) ?f", text) or re.findall(r"\d{1,3}", text)
        return max(map(int, feet), default=None)

    @property
    def size(self) -> str | None:
        return next((word for word in re.findall(r"\w+", self.fact(KIND)) if word in SIZES), None)

    @property
    def family(self) -> str:
        """The creature type: “Medium or Small Humanoid (Wizard), Neutral” gives “humanoid”."""
        kind = re.split(r"[(,*]", self.fact(KIND))[0]
        words = [word for word in kind.replace(".", " ").split() if word not in (*SIZES, "or")]
        return "swarm" if "swarm" in words else " ".join(words)[:60]

    @property
    def subtypes(self) -> list[str]:
        inside = re.search(r"\(([^()]{1,80})\)", self.fact(KIND))
        return [w.strip() for w in inside[1].split(",") if "any" not in w] if inside else []

    @property
    def is_legendary(self) -> bool:
        return any(feature.section is Section.LEGENDARY for feature in self.features)


def as_modifiers(scores: Mapping[str, str]) -> dict[str, str]:
    """The scores with signs added if they are really modifiers, or else an empty dict.

    A spreadsheet drops a plus sign, and people write a zero without one.
    """
    texts = {label: clean_text(text) for label, text in scores.items() if text}
    if not all(re.fullmatch(r"[+-]? ?\d{1,2}", text) for text in texts.values()):
        return {}
    numbers = {label: int(text.replace(" ", "")) for label, text in texts.items()}
    highest = max(numbers.values(), default=0)
    is_signed = any(text[0] in "+-" for text in texts.values()) and highest <= _MAX_MODIFIER
    is_low = len(numbers) >= 3 and highest <= _MAX_MODIFIER // 2 + 1
    return {label: f"{n:+}" for label, n in numbers.items()} if is_signed or is_low else {}


def _as_text(
    name: str, facts: Mapping[str, str], features: tuple[Feature, ...], unread: tuple[Unread, ...]
) -> str:
    apart = (KIND, LORE, CREDIT, *SCORES)
    lines = [name, facts.get(KIND, "")]
    lines += [f"{label} {text}" for label, text in facts.items() if label not in apart]
    lines.append(" ".join(f"{score} {facts[score]}" for score in SCORES if score in facts))
    for section in Section:
        if own := [f"{item.heading}. {item.text}" for item in features if item.section is section]:
            lines += [section, *own]
    unread_parts = (joined(item.key, item.text, by=": ") for item in unread)
    if notes := joined(facts.get(LORE), *unread_parts, by="\n"):
        lines += [LORE, notes]
    return joined(*lines, by="\n")
