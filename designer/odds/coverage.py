"""What a verdict leaves out, and who cannot hurt whom."""

from collections.abc import Sequence
from textwrap import shorten

from designer.core.problems import listed
from designer.encounter.lineups import Group
from designer.engine.dice import SeededDice
from designer.engine.fight import Fight
from designer.engine.lineup import Lineup
from designer.engine.sage.profiles import PLAYED
from designer.engine.tactics.preparing import one_of_each_kind
from designer.games.catalogue import Combatant, game_of
from designer.games.d20 import models as d20
from designer.games.d20.rules import Levelled
from designer.games.sage import lists
from designer.games.sage import models as sage
from designer.odds.tally import Tally


def not_simulated(groups: Sequence[Group]) -> list[str]:
    combatants = [group.combatant for group in groups]
    own = (f"{one.name}: {', '.join(left)}" for one in combatants if (left := _left_out(one)))
    return [*dict.fromkeys(own), *game_of(combatants[0]).never_played]


def never_used(lineup: Lineup, tally: Tally) -> list[str]:
    """Powers that this fight gave something to work on, but that were never worth a turn."""
    figures, counted = _unplayed(lineup).figures, tally.totals.figures
    used = {
        (figure.kind, index)
        for figure in figures
        for index, uses in enumerate(counted[figure.number].uses)
        if uses
    }
    lines = (
        f"{figure.profile.name}: {', '.join(idle)}"
        for figure in one_of_each_kind(figures)
        if (
            idle := [
                s.action.name for s in figure.slots if (figure.kind, s.action.index) not in used
            ]
        )
    )
    return sorted(set(lines))


def cannot_hurt(lineup: Lineup) -> list[str]:
    fight, warnings = _unplayed(lineup), []
    for side, who in ((fight.party, "The party cannot"), (fight.foes, "No foe can")):
        safe = [
            foe.profile.name
            for foe in sorted(side.foes.figures, key=lambda figure: figure.number)
            if not any(figure.outlooks[foe.kind].can_hurt for figure in side.figures)
        ]
        if safe:
            warnings.append(f"{who} hurt {listed(dict.fromkeys(safe), 'or')}.")
    return warnings


def _unplayed(lineup: Lineup) -> Fight:
    return Fight(lineup, SeededDice(0), {})


def _left_out(combatant: Combatant) -> list[str]:
    if isinstance(combatant, d20.Hero):
        return [ability.name for ability in combatant.abilities if not ability.effect]
    if isinstance(combatant, Levelled):
        creature = combatant.creature
        return [a.name for a in creature.abilities if not a.effect] + _notes(creature.attacks)
    kinds = (
        (combatant.skills, lists.SKILLS),
        (combatant.spells, lists.SPELLS),
        (combatant.items, lists.ITEMS),
    )
    played = {e for held, known in kinds for e in held if lists.split(e)[0] in PLAYED & set(known)}
    unplayed = [entry for held, _ in kinds for entry in held if entry not in played]
    # A converted creature's comments repeat the abilities that became its skills and traits.
    played |= {lists.TRAITS[trait] for trait in combatant.traits}
    played |= {"Regeneration"} if combatant.regeneration else set()
    comments = [line.split(": ")[0].rstrip(".") for line in combatant.comments.splitlines() if line]
    told = [shorten(line, 80, placeholder="…") for line in comments if line not in played]
    return list(dict.fromkeys(unplayed + told + _notes(combatant.attacks)))


def _notes(attacks: tuple[d20.Attack, ...] | tuple[sage.Attack, ...]) -> list[str]:
    return [f"the note on {attack.name}" for attack in attacks if attack.text]
