"""What a game must offer, so that no other code need ask which game it is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from designer.games.conditions import CONDITIONS, ConditionName, ConditionRule
from designer.games.effects import AbilityContext
from designer.games.templates import Template
from designer.model.base import with_values
from designer.model.dice import Dice
from designer.model.errors import FieldPath
from designer.model.fields import MAX_TAGS
from designer.model.record import GAME_NAMES, CreatureRecord, Record, System
from designer.model.stat_block import Grade, StatBlock

C = TypeVar("C")
H = TypeVar("H")
R = TypeVar("R", bound=CreatureRecord)


class Game(ABC, Generic[C]):
    """`C` is a combatant: one of its heroes, or one of its creatures ready to fight."""

    system: System
    creature_model: type[CreatureRecord]
    party_model: type[Record]
    has_levels: bool
    hp_name: str
    distance_unit: str
    most_hp: int
    someone_down_label: str
    hero_down: str
    tracker_heading: str
    hits_heading: str
    reference_party_name: str
    setting_keys: tuple[str, ...]  # of an encounter's `rules`
    hero_state_keys: tuple[str, ...]  # of an encounter's `heroes`
    levers: tuple[FieldPath, ...]  # the numbers of a creature that bear on its threat
    never_played: tuple[str, ...]
    table_rules: Mapping[str, str]  # by their headings
    templates: Mapping[str, Template]
    damage_key: str  # the field of an attack that a template adds damage to
    grades: dict[str, Grade]  # for each rank

    @property
    def name(self) -> str:
        return GAME_NAMES[self.system]

    @property
    def conditions(self) -> dict[ConditionName, str]:
        """What each condition does in this game, in the user's language."""
        return {name: self.condition_text(rule) for name, rule in CONDITIONS.items()}

    @abstractmethod
    def condition_text(self, rule: ConditionRule) -> str: ...

    def write_dice(self, dice: Dice) -> str:
        return str(dice)

    def in_its_words(self, ours: str) -> str:
        """A label or a sentence that speaks of HP and of squares. Never a user's text."""
        return ours.replace("HP", self.hp_name).replace("square", self.distance_unit)

    def templated(self, creature: R) -> R:
        """With its templates applied in order. They become tags, so that none is applied twice."""
        if not (names := creature.templates):
            return creature
        for name in names:
            creature = self.templates[name].applied_to(creature, self.damage_key)
        tags = list(dict.fromkeys((*names, *creature.tags)))[:MAX_TAGS]
        return with_values(creature, templates=(), tags=tags)

    def underground(self, hero: H) -> H:
        """A hero as he is in an adventure that takes place underground."""
        return hero

    @abstractmethod
    def stat_block(self, combatant: C) -> StatBlock: ...

    @abstractmethod
    def owner(self, combatant: C) -> AbilityContext:
        """It, as its abilities need to know it."""

    @abstractmethod
    def weapons(self, creature: C) -> dict[str, Any]:
        """The attacks that an encounter may arm it with, by name: its own, and then the book's."""

    @abstractmethod
    def refitted(self, creature: C, hp: int | None, **values: Any) -> C:
        """With other HP, and other values of its record. Any templates among them are applied."""

    @abstractmethod
    def as_json(self, creature: C) -> dict[str, Any]:
        """What `show --json` prints."""

    @abstractmethod
    def full_hp(self, combatant: C) -> int: ...

    @abstractmethod
    def initiative(self, combatant: C) -> tuple[int, str]:
        """A number to sort by, and what to print."""

    @abstractmethod
    def rank(self, creature: Any) -> str:
        """Of one of its creatures' records."""
