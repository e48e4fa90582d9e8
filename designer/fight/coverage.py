"""What the simulator leaves out of a fight, and who cannot hurt whom."""

from textwrap import shorten

from designer.core.problems import listed
from designer.fight import d20_table, sage_powers
from designer.fight.lineup import Figure, Lineup, distinct
from designer.fight.roster import FOES, PARTY
from designer.fight.simulate import Table
from designer.games.d20 import models as d20
from designer.games.d20.rules import Levelled
from designer.games.sage import lists
from designer.games.sage import models as sage

_NEVER_PLAYED = {
    "d20": ["Dodge, parry and defend actions", "Terrain, cover, surprise and morale"],
    "sage": ["Luck spent on rolls", "To-hit modifiers, terrain, surprise and morale"],
}
PLAYED = {
    *("Weapon Master", "Mighty Blow", "Sharpshooter", "Lithe", "Extra Attack", "Berserker"),
    *("Brawny", "Brawler", "Fleet-footed", "Spellcraft"),
    *("Sure Weapon", "Wounding Weapon", "Special Weapon", "Bane Blade", "Wand of Fire"),
    *lists.ITEM_ARMOUR,
    *(name for group in sage_powers.GROUPS for name in group),
}


def not_simulated(lineup: Lineup) -> list[str]:
    own = (
        f"{f.name}: {', '.join(left)}" for f in distinct(lineup.figures) if (left := _left_out(f))
    )
    return [*dict.fromkeys(own), *_NEVER_PLAYED[lineup.system]]


def _left_out(figure: Figure) -> list[str]:
    if isinstance(figure, d20.Hero):
        return [ability.name for ability in figure.abilities if not ability.effect]
    if isinstance(figure, Levelled):
        creature = figure.creature
        return [a.name for a in creature.abilities if not a.effect] + _notes(creature.attacks)
    kinds = (
        (figure.skills, lists.SKILLS),
        (figure.spells, lists.SPELLS),
        (figure.items, lists.ITEMS),
    )
    played = {e for held, known in kinds for e in held if lists.split(e)[0] in PLAYED & set(known)}
    unplayed = [entry for held, _ in kinds for entry in held if entry not in played]
    # A converted creature's comments repeat the abilities that became its skills and traits.
    played |= {lists.TRAITS[trait] for trait in figure.traits}
    played |= {"Regeneration"} if figure.regeneration else set()
    comments = [line.split(": ")[0].rstrip(".") for line in figure.comments.splitlines() if line]
    told = [shorten(line, 80, placeholder="…") for line in comments if line not in played]
    return list(dict.fromkeys(unplayed + told + _notes(figure.attacks)))


def _notes(attacks: tuple[d20.Attack, ...] | tuple[sage.Attack, ...]) -> list[str]:
    return [f"the note on {attack.name}" for attack in attacks if attack.text]


def cannot_hurt(table: Table) -> list[str]:
    roster, harms = table.roster, table.harms.copy()
    if not isinstance(table, d20_table.Table) and "Faith" in table.has:
        harms |= (table.has["Faith"] > 0)[:, None] & table.undead
    warnings = []
    for side, who in ((PARTY, "The party cannot"), (FOES, "No foe can")):
        reached = harms[roster.kinds_of[side]].sum(axis=0)
        safe = [roster.kinds[kind].name for kind in roster.kinds_of[1 - side] if not reached[kind]]
        if safe:
            warnings.append(f"{who} hurt {listed(dict.fromkeys(safe), 'or')}.")
    return warnings
