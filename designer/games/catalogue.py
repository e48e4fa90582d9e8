"""The games that there are."""

from typing import Any

from designer.games.d20 import models as d20
from designer.games.d20.game import D20
from designer.games.d20.rules import Levelled
from designer.games.game import Game
from designer.games.sage import models as sage
from designer.games.sage.game import Sage
from designer.model.record import CreatureRecord, Record, System

Creature = d20.Creature | sage.Creature
Hero = d20.Hero | sage.Hero
Party = d20.Party | sage.Party
Combatant = Levelled | d20.Hero | sage.Combatant

GAMES: dict[str, Game[Any]] = {game.system: game for game in (D20(), Sage())}
GRADES = {rank: grade for game in GAMES.values() for rank, grade in game.grades.items()}


def game_of(combatant: Combatant) -> Game[Any]:
    return GAMES[System.SAGE if isinstance(combatant, sage.Combatant) else System.D20]


def rank_of(record: Record) -> str:
    """A creature's power indicator or tier, or else what kind of record it is."""
    if isinstance(record, CreatureRecord):
        return GAMES[record.system].rank(record)
    return record.type.title()
