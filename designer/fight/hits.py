"""Each foe's chance to hit each hero, by the rules that the fights are played with."""

from dataclasses import dataclass

from designer.fight import d20_table, sage_table
from designer.fight.lineup import Lineup
from designer.fight.roster import FOES
from designer.fight.simulate import table_for


@dataclass(frozen=True)
class Hits:
    creature: str
    attack: str
    chances: list[float]  # one for each hero


def hit_chances(lineup: Lineup) -> list[Hits]:
    table = table_for([lineup])
    roster = table.roster
    heroes = roster.kind[: len(lineup.heroes), 0].tolist()
    return [
        Hits(roster.kinds[kind].name, name, chances)
        for kind in roster.kinds_of[FOES]
        for name, chances in (
            _d20(table, kind, heroes)
            if isinstance(table, d20_table.Table)
            else _sage(table, kind, heroes)
        ).items()
    ]


def _d20(table: d20_table.Table, kind: int, heroes: list[int]) -> dict[str, list[float]]:
    actions = [action for action in table.repertoire[:, kind] if not table.heals[action]]
    rows = sorted(set(table.plan[:, actions].ravel().tolist()) - {0})
    return {table.strikes[row].name: table.chance[row, heroes].tolist() for row in rows}


def _sage(table: sage_table.Table, kind: int, heroes: list[int]) -> dict[str, list[float]]:
    fighter = table.fighters[kind]
    return {
        strike.attack.name: [
            fighter.against(strike, table.fighters[hero]).chance for hero in heroes
        ]
        for strike in (*fighter.weapons, *fighter.spells.values())
    }
