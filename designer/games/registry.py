"""The two games, and the ways to find the one that a record or a combatant belongs to."""

from typing import Any

from designer.games.d20.game import D20
from designer.games.d20.models import D20Creature, D20Hero, D20Party
from designer.games.d20.rules import LevelledCreature
from designer.games.game import Game
from designer.games.sage.game import Sage
from designer.games.sage.models import SageCombatant, SageCreature, SageHero, SageParty
from designer.model.labels import LabelledEnum
from designer.model.record import CreatureRecord, Record, RecordType, System

Creature = D20Creature | SageCreature
Hero = D20Hero | SageHero
Party = D20Party | SageParty
Combatant = LevelledCreature | D20Hero | SageCombatant

GAMES: dict[str, Game[Any]] = {game.system: game for game in (D20(), Sage())}
# A rank's key is its English name, such as “Elite”, because the library's index stores that.
GRADES = {rank.english: grade for game in GAMES.values() for rank, grade in game.grades.items()}
_RANKS: dict[str, LabelledEnum] = {
    rank.english: rank
    for ranks in (RecordType, *(g.grades for g in GAMES.values()))
    for rank in ranks
}


def game_of(combatant: Combatant | Creature) -> Game[Any]:
    return GAMES[System.SAGE if isinstance(combatant, SageCombatant) else System.D20]


def other_game(system: str) -> Game[Any]:
    """The game that a record of this one converts to."""
    return next(game for game in GAMES.values() if game.system != system)


def rank_of(record: Record) -> str:
    """The key of a creature's power indicator or tier, or else of the record's type."""
    if isinstance(record, CreatureRecord):
        return GAMES[record.system].rank(record).english
    return RecordType(record.type).english


def rank_label(rank: str) -> str:
    """The label to show for a key that `rank_of` gave."""
    return _RANKS[rank].label if rank in _RANKS else rank
