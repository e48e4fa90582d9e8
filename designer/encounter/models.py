"""The record of an encounter: its party, its rows of creatures, and how they meet."""

from collections.abc import Callable
from typing import Annotated, Any, Self

from pydantic import Discriminator, Field, Tag, model_validator

from designer.encounter.cells import Cells
from designer.encounter.maps import Map
from designer.encounter.settings import Settings, keys_of
from designer.games.d20.abilities import Level
from designer.games.play_fields import PlayField, TacticsField
from designer.games.registry import GAMES
from designer.games.sage.models import Stat
from designer.games.terms import MAX_FIGURES, MAX_ROUNDS, Morale, Play, Stance, Surprised
from designer.i18n import mark, number, tr
from designer.model.base import AS_KEYS, AS_TEXT, Model, with_values
from designer.model.errors import FieldError, Problem
from designer.model.fields import NAME, EnumField, Flag, IntField, Line, ListField, Name, Text
from designer.model.labels import LabelledEnum
from designer.model.links import REFERENCE
from designer.model.record import GAME_NAMES, SYSTEMS, Record, Templates

COUNT = IntField(1, MAX_FIGURES)
PARTY_SIZE = IntField(1, 100)
ITSELF = "."  # in a row, the creature that is being designed or measured. No file has this name

Reference = Annotated[str, REFERENCE]


class RowSide(LabelledEnum):
    FOE = "foe", mark("Foe")
    ALLY = "ally", mark("Ally")


class ReferenceParty(Model):
    """Stands for the game's standard heroes, where a record names no party of its own."""

    level: Level = Field(1, title=mark("Level"))
    size: Annotated[int, PARTY_SIZE] = Field(4, title=mark("Party size"))
    play: PlayField = Play.TYPICAL


class Row(Model):
    creature: Reference
    count: Annotated[int, COUNT] = Field(1, title=mark("Count"))
    level: Level | None = Field(
        None, title=mark("Level"), description=mark("Without one, the creature's own.")
    )
    side: Annotated[RowSide, EnumField.of(RowSide)] = Field(RowSide.FOE, title=mark("Side"))
    pinned: Flag = Field(
        False,
        title=mark("Keep"),
        description=mark("Suggest and Rebalance leave this row as it is."),
    )
    name: Line = Field("", title=mark("Name"), description=mark("In place of the creature's own."))
    hp: Annotated[int, IntField(1, 9999)] | None = Field(None, title=mark("{hp}"))
    weapons: Annotated[tuple[str, ...], ListField(NAME, max_items=20)] = Field(
        (),
        title=mark("Weapons"),
        description=mark("In place of its attacks: some of its own, or weapons from the book."),
    )
    templates: Templates = Field((), title=mark("Templates"))
    without: Annotated[tuple[str, ...], ListField(NAME, max_items=40)] = Field(
        (), title=mark("Without"), description=mark("Abilities that it does not use in this fight.")
    )
    tactics: TacticsField = None
    arrives: Annotated[int, IntField(1, MAX_ROUNDS)] = Field(
        1, title=mark("Arrives in round"), description=mark("The fight is not won before then.")
    )
    behind: Annotated[int, IntField(0, 999)] = Field(
        0, title=mark("Starts behind"), description=mark("Squares further back than its side.")
    )
    at: Cells = Field((), title=mark("At"), description=mark("On a map, a cell for each figure."))
    stance: Annotated[Stance, EnumField.of(Stance)] | None = Field(None, title=mark("Stance"))
    leader: Flag = Field(False, title=mark("Leader"), description=mark("For morale."))

    @property
    def changes_its_creature(self) -> bool:
        return bool(self.name or self.hp or self.weapons or self.templates or self.without)

    @property
    def is_ally(self) -> bool:
        return self.side is RowSide.ALLY


class HeroSetup(Model):
    """One hero's state at the start of the fight."""

    name: Name
    absent: Flag = Field(False, title=mark("Absent"))
    wounds: Annotated[int, IntField(0, 9999)] = Field(
        0, title=mark("Wounds"), description=mark("{hp} already lost.")
    )
    luck: Stat | None = Field(None, title=mark("Luck"), description=mark("Luck points left."))


def _form_of(value: Any) -> str:
    return AS_KEYS if isinstance(value, dict | Model) else AS_TEXT


PartyChoice = Annotated[
    Annotated[Reference, Tag(AS_TEXT)] | Annotated[ReferenceParty, Tag(AS_KEYS)],
    Discriminator(_form_of),
]
MapChoice = Annotated[
    Annotated[Reference, Tag(AS_TEXT)] | Annotated[Map, Tag(AS_KEYS)], Discriminator(_form_of)
]
Distance = Annotated[int, IntField(0, 999)]


class Encounter(Record):
    type: Annotated[str, EnumField(("encounter",))] = "encounter"
    system: Annotated[str, SYSTEMS]
    party: PartyChoice
    heroes: tuple[HeroSetup, ...] = Field((), max_length=100)
    map: MapChoice | None = Field(None, title=mark("Map"))
    party_at: Cells = Field((), description=mark("On a map, a cell for each hero, in order."))
    distance: Distance = Field(
        0,
        title=mark("Distance ({units})"),
        description=mark(
            "How many {units} lie between the sides at the start. At 0 they are engaged."
        ),
    )
    surprised: Annotated[Surprised, EnumField.of(Surprised)] | None = Field(
        None, title=mark("Surprised"), description=mark("That side takes no turns in round 1.")
    )
    frontage: Annotated[int, IntField(1, MAX_FIGURES)] | None = Field(
        None,
        title=mark("Frontage"),
        description=mark("How many of each side can be in melee at once, as in a corridor."),
    )
    morale: Annotated[Morale, EnumField.of(Morale)] = Field(
        Morale.NEVER,
        title=mark("Morale"),
        description=mark("When the foes flee: with their leader down, or half of them."),
    )
    creatures: tuple[Row, ...] = Field((), max_length=MAX_FIGURES)
    rules: Settings = Settings.model_construct()
    notes: Text = Field("", title=mark("Notes"))

    @model_validator(mode="after")
    def _not_too_many(self) -> Self:
        if (figures := sum(row.count for row in self.creatures)) > MAX_FIGURES:
            message = tr(
                "{count} figures is too many; a fight holds at most {limit}",
                count=number(figures),
                limit=MAX_FIGURES,
            )
            raise FieldError(message, "creatures")
        return self

    @model_validator(mode="after")
    def _hp_fit_the_game(self) -> Self:
        game = GAMES[self.system]
        for index, row in enumerate(self.creatures):
            if row.hp and row.hp > game.max_hp:
                message = tr(
                    "{hp} in {game} is at most {limit}",
                    hp=game.hp_name,
                    game=game.name,
                    limit=game.max_hp,
                )
                raise FieldError(message, "creatures", index, "hp")
        return self

    @property
    def is_placed_by_hand(self) -> bool:
        """True if both sides have cells on a map, so that `distance` decides nothing."""
        foes = (row for row in self.creatures if not row.is_ally)
        return bool(self.map and self.party_at and any(row.at for row in foes))

    def after_edit(self, before: Self) -> Self:
        """Clears the heroes' wounds and absences when the party changes."""
        old, new = (
            getattr(encounter.party, "size", encounter.party) for encounter in (before, self)
        )
        return with_values(self, heroes=()) if old != new else self

    def references(self) -> list[str]:
        party = [self.party] if isinstance(self.party, str) else []
        map_ = [self.map] if isinstance(self.map, str) else []
        return party + [row.creature for row in self.creatures] + map_

    def with_references(self, change: Callable[[str], str]) -> Self:
        """A copy in which `change` has been applied to every reference."""
        rows = [with_values(row, creature=change(row.creature)) for row in self.creatures]
        party = change(self.party) if isinstance(self.party, str) else self.party
        map_ = change(self.map) if isinstance(self.map, str) else self.map
        return with_values(self, creatures=rows, party=party, map=map_)

    def with_itself_at(self, reference: str) -> Self:
        """A copy that can be saved, now that the creature called `ITSELF` has a file."""
        return self.with_references(lambda old: reference if old == ITSELF else old)

    def warnings(self) -> list[Problem]:
        changed = self.rules.model_dump(exclude_defaults=True)
        problems = [
            Problem(tr("this does nothing in {game}", game=GAME_NAMES[self.system]), ("rules", key))
            for key in changed
            if key not in keys_of(self.system)
        ]
        if self.map and self.frontage:
            problems.append(Problem(tr("on a map, the walls decide this"), ("frontage",)))
        if not self.map and (self.party_at or any(row.at for row in self.creatures)):
            problems.append(Problem(tr("figures have cells, but there is no map"), ("map",)))
        is_led = any(row.leader and not row.is_ally for row in self.creatures)
        if self.morale is Morale.LEADER and not is_led:
            problems.append(
                Problem(tr("no row of foes is marked leader, so none flee"), ("morale",))
            )
        return problems
