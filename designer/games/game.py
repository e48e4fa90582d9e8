"""`Game`: everything that shared code may ask of a game.

Shared code gets one from `GAMES[record.system]` or `game_of(combatant)`, and asks it instead of
testing a game's name or class. Only code that joins the two games, such as a conversion, names
them. Every label and sentence here is translated when it is read.
"""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import Any, ClassVar, Generic, TypeVar

from designer.games.abilities import Ability
from designer.games.effects import AbilityContext
from designer.games.roles import Role
from designer.games.templates import Template
from designer.games.terms import CreatureTactics
from designer.games.vocabulary import Vocabulary
from designer.i18n import tr
from designer.model.base import FieldSpec, M, value_at, with_values
from designer.model.errors import FieldPath
from designer.model.fields import MAX_TAGS
from designer.model.labels import LabelledEnum, Translated
from designer.model.record import CreatureRecord, Record, System
from designer.model.stat_block import Grade, StatBlock

C = TypeVar("C")
H = TypeVar("H")
R = TypeVar("R", bound=CreatureRecord)
DEFAULT_PARTY_SIZE = 4
_SPANS = {"large": 2, "titanic": 3}


class Game(Vocabulary, Generic[C]):
    """`C` is the game's combatant: a hero, or a creature worked out at one level."""

    system: System
    creature_model: type[CreatureRecord]
    party_model: type[Record]

    # What the game has. Test the one that you mean, and never one in place of another.
    has_levels: bool  # creatures, heroes and reference parties have a level
    has_adversity_ratio: bool  # the book rates an encounter by a sum of ratios
    has_weapon_table: bool  # weapons differ in damage, so swapping one changes a fight
    hazards_attack: bool  # a hazard rolls to hit a hero; otherwise the hero rolls to avoid it
    heals_between_fights: bool  # a healer mends the party between steps, unless it is `hurried`
    has_underground_rule: bool  # an adventure's `underground` does something

    max_hp: int
    units_in_two_cells: int  # of a map. Two, since a d20 cell is a metre and a half
    setting_keys: tuple[str, ...]  # the keys of an encounter's `rules` that only this game uses
    hero_state_keys: tuple[str, ...]  # the keys of an encounter's `heroes`
    hazard_keys: tuple[str, ...]  # the keys of a hazard that only this game uses
    levers: tuple[FieldPath, ...]  # the numbers of a creature that bear on its threat
    damage_key: str  # the field of a creature's attack that extra damage is added to
    templates: Mapping[str, Template]
    grades: Mapping[Any, Grade]  # for each rank, from the weakest to the strongest
    sample_creature: str  # references into the bestiary
    sample_adventure: str

    someone_down_label: ClassVar[Translated]  # a heading: “Someone drops” or “Someone dies”
    someone_down_phrase: ClassVar[Translated]  # the same inside a sentence: “someone drops”
    hero_down: ClassVar[Translated]  # the heading of a column: “Drops” or “Dies”
    tracker_heading: ClassVar[Translated]
    hits_heading: ClassVar[Translated]
    reference_party_name: ClassVar[Translated]
    distance_label: ClassVar[Translated]  # the unit after a field's label: “m” or “squares”
    live_number_example: str  # a name in braces that an ability's text can hold

    units_name: ClassVar[Translated]  # “metres” or “squares”
    never_played_on_the_line: tuple[str, ...]
    never_played_on_a_map: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.system.label

    def never_played(self, on_map: bool) -> list[str]:
        """The book's rules that the simulator leaves out of every fight."""
        return [*map(tr, self.never_played_on_a_map if on_map else self.never_played_on_the_line)]

    def field_spec(self, spec: FieldSpec) -> FieldSpec:
        """A field whose label and hint say this game's words for `{hp}` and `{units}`."""
        return replace(spec, hp_name=self.hp_name, units_name=self.units_name)

    def with_templates(self, creature: R) -> R:
        """The creature with its templates applied. They become tags, so none is applied twice."""
        if not (names := creature.templates):
            return creature
        for name in names:
            creature = self.templates[name].applied_to(creature, self.damage_key)
        tags = list(dict.fromkeys((*names, *creature.tags)))[:MAX_TAGS]
        return with_values(creature, templates=(), tags=tags)

    def with_extra_damage(self, creature: R, extra: int) -> R:
        """The creature with more damage on every attack. Raises InputError past a field's range."""
        key, attacks = self.damage_key, value_at(creature, ("attacks",))
        raised = [with_values(attack, **{key: getattr(attack, key) + extra}) for attack in attacks]
        return with_values(creature, attacks=raised)

    def underground(self, hero: H) -> H:
        """The hero in an adventure that takes place underground."""
        return hero

    def record_of(self, combatant: C) -> Any:
        """The creature or hero that a combatant was worked out from."""
        return combatant

    def attacks(self, combatant: C) -> tuple[Any, ...]:
        return tuple(self.record_of(combatant).attacks)

    def abilities(self, combatant: C) -> tuple[Ability, ...]:
        return tuple(self.record_of(combatant).abilities)

    def size(self, creature_or_hero: Any) -> str:
        """The key of a figure's size, such as "large". A hero is medium."""
        return str(getattr(creature_or_hero, "size", None) or "medium")

    def span(self, combatant: C) -> int:
        """[house] The cells across that a figure takes on a map."""
        return _SPANS.get(self.size(self.record_of(combatant)), 1)

    def flies(self, combatant: C) -> bool:
        return bool(getattr(self.record_of(combatant), "flies", False))

    def purse(self, hero: Any) -> dict[str, int | None]:
        """The amounts that a hero has left to spend, by label. None is an amount not recorded."""
        return {tr("Gold"): None}

    def conditions_given(self, combatant: C) -> list[str]:
        """The conditions that a combatant's abilities and attacks can give, with any repeats."""
        return [each for ability in self.abilities(combatant) for each in ability.conditions_given]

    def role(self, combatant: C) -> Role | None:
        """A creature's role, if it has one. A hero has none."""
        role: Role | None = getattr(self.record_of(combatant), "role", None)
        return role

    def level(self, combatant: C) -> int | None:
        """The level that a combatant is played at, or None in a game without levels."""
        return None

    def luck(self, combatant: C) -> int | None:
        """A combatant's Luck points, or None in a game without Luck."""
        return None

    def summoned(self, summoner: C, creature: C) -> C:
        """A summoned creature as it joins this summoner. Its level may follow the summoner's."""
        return creature

    @property
    @abstractmethod
    def table_rules(self) -> dict[str, str]:
        """A short summary of the rules of a fight, by heading."""

    @abstractmethod
    def distance_in_words(self, distance: int) -> str:
        """A distance for a sentence: “10 metres” or “10 squares”."""

    @abstractmethod
    def blank_creature(self) -> Any:
        """A plain creature, for a referee who will fill in the form."""

    @abstractmethod
    def callings(self, level: int, shipped_heroes: Callable[[], Sequence[Any]]) -> tuple[Any, ...]:
        """A hero of each calling, named after it. The reference party's callings come first."""

    @abstractmethod
    def reference_party(
        self, level: int, size: int, shipped_heroes: Callable[[], Sequence[Any]]
    ) -> tuple[Any, ...]:
        """The standard heroes. SAGE picks its own from `shipped_heroes`, and ignores the level."""

    @abstractmethod
    def combatant(self, creature: Any, level: int | None = None) -> C:
        """A creature of this game, ready to fight at a level or else at its own."""

    @abstractmethod
    def stat_block(self, combatant: C) -> StatBlock: ...

    @abstractmethod
    def ability_context(self, combatant: C) -> AbilityContext:
        """The numbers of a combatant that its abilities depend on."""

    @abstractmethod
    def weapons(self, creature: C) -> dict[str, Any]:
        """The attacks that an encounter may give a creature, by name: its own, then the book's."""

    @abstractmethod
    def with_changes(self, creature: C, hp: int | None, **values: Any) -> C:
        """The creature with other HP and other values. Any templates among them are applied."""

    @abstractmethod
    def as_json(self, creature: C) -> dict[str, Any]:
        """The numbers that `show --json` prints."""

    @abstractmethod
    def tactics(self, combatant: C) -> CreatureTactics | None:
        """A creature's own tactics, or those that its wits give it. A hero has none."""

    @abstractmethod
    def full_hp(self, combatant: C) -> int: ...

    @abstractmethod
    def initiative(self, combatant: C) -> tuple[int, str]:
        """A combatant's initiative, as a number to sort by and as text to print."""

    @abstractmethod
    def rank(self, creature: Any) -> LabelledEnum:
        """A creature's power indicator or tier."""


def party_of(heroes: Sequence[M], size: int) -> tuple[M, ...]:
    """A party of any size. After the last hero they repeat, numbered: “Fighter 2”."""
    party = []
    for index, hero in enumerate(islice(cycle(heroes), size)):
        copy = index // len(heroes) + 1
        party.append(
            with_values(hero, name=f"{value_at(hero, ('name',))} {copy}") if copy > 1 else hero
        )
    return tuple(party)
