"""The games that there are."""

from typing import Any

from designer.games.d20.game import D20
from designer.games.d20.models import D20Creature, D20Hero, D20Party
from designer.games.d20.rules import LevelledCreature
from designer.games.game import Game
from designer.games.sage.game import Sage
from designer.games.sage.models import SageCombatant, SageCreature, SageHero, SageParty
from designer.model.record import CreatureRecord, Record, System

Creature = D20Creature | SageCreature
Hero = D20Hero | SageHero
Party = D20Party | SageParty
Combatant = LevelledCreature | D20Hero | SageCombatant

GAMES: dict[str, Game[Any]] = {game.system: game for game in (D20(), Sage())}
GRADES = {rank: grade for game in GAMES.values() for rank, grade in game.grades.items()}


def game_of(combatant: Combatant) -> Game[Any]:
    return GAMES[System.SAGE if isinstance(combatant, SageCombatant) else System.D20]


def rank_of(record: Record) -> str:
    """A creature's power indicator or tier, or else what kind of record it is."""
    if isinstance(record, CreatureRecord):
        return GAMES[record.system].rank(record)
    return record.type.title()
