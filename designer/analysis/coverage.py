"""What a verdict leaves out, and who cannot hurt whom."""

from collections import Counter
from collections.abc import Sequence
from textwrap import shorten

from designer.analysis.tally import Tally
from designer.convert.either_game import summons_of, with_their_summons
from designer.encounter.groups import Group
from designer.games.catalogue import Combatant, game_of
from designer.games.d20.models import D20Attack
from designer.games.d20.rules import LevelledCreature
from designer.games.sage import lists
from designer.games.sage.models import SageAttack, SageCombatant
from designer.model.errors import abridged, listed
from designer.sim.ai.preparing import one_of_each_kind
from designer.sim.dice import SeededDice
from designer.sim.fight import Fight
from designer.sim.sage.profiles import PLAYED
from designer.sim.spec import FightSpec

_COVERED = {*PLAYED, *lists.OUTSIDE_FIGHTS}


def not_simulated(groups: Sequence[Group]) -> list[str]:
    combatants = with_their_summons([group.combatant for group in groups])
    own = (f"{one.name}: {', '.join(left)}" for one in combatants if (left := _left_out(one)))
    return [*dict.fromkeys(own), *game_of(combatants[0]).never_played]


def unplayed_warnings(creatures: Sequence[Group]) -> list[str]:
    """What is only text on a creature's card can make the real fight quite another."""
    combatants = with_their_summons([group.combatant for group in creatures])
    own = (f"{', '.join(left)} ({one.name})" for one in combatants if (left := _left_out(one)))
    lines = list(dict.fromkeys(own))
    return [f"Not played, so the rating may be wrong: {abridged(lines, 6)}."] if lines else []


def never_used(spec: FightSpec, tally: Tally) -> list[str]:
    """Powers that had something to work on, but were never set off or never worth a turn."""
    figures, uses = _unplayed(spec).cast, Counter[tuple[int, int]]()
    for figure in figures:
        for index, times in enumerate(tally.totals.figures[figure.counted_as].uses):
            uses[figure.kind, index] += times
    lines = (
        f"{figure.profile.name}: {', '.join(idle)}"
        for figure in one_of_each_kind(figures)
        if (
            idle := [
                slot.action.name
                for slot in figure.slots + figure.reactions
                if (slot.action.happens or slot.action.always_guards)
                and not uses[figure.kind, slot.action.index]
            ]
        )
    )
    return sorted(set(lines))


def cannot_hurt(spec: FightSpec) -> list[str]:
    fight, warnings = _unplayed(spec), []
    for side, who in ((fight.party, "The party cannot"), (fight.foes, "No foe can")):
        safe = [
            foe.profile.name
            for foe in sorted(side.foes.figures, key=lambda figure: figure.number)
            if not any(figure.matchups[foe.kind].can_hurt for figure in side.figures)
        ]
        if safe:
            warnings.append(f"{who} hurt {listed(dict.fromkeys(safe), 'or')}.")
    return warnings


def _unplayed(spec: FightSpec) -> Fight:
    return Fight(spec, SeededDice(0), {})


def _left_out(combatant: Combatant) -> list[str]:
    abilities = game_of(combatant).ability_context(combatant).abilities
    left = [each.name for each in abilities if not (each.all_effects or each.flavour)]
    left += [f"the summons of {link.name}" for link in summons_of(combatant) if not link.creature]
    if isinstance(combatant, SageCombatant):
        return list(dict.fromkeys(left + _left_of_the_book(combatant) + _notes(combatant.attacks)))
    return left + (
        _notes(combatant.creature.attacks) if isinstance(combatant, LevelledCreature) else []
    )


def _left_of_the_book(combatant: SageCombatant) -> list[str]:
    kinds = (
        (combatant.skills, lists.SKILLS),
        (combatant.spells, lists.SPELLS),
        (combatant.items, lists.ITEMS),
    )
    played = {
        e for held, known in kinds for e in held if lists.split(e)[0] in _COVERED & set(known)
    }
    unplayed = [entry for held, _ in kinds for entry in held if entry not in played]
    # A converted creature's comments repeat the abilities that became its skills and traits.
    played |= {lists.TRAITS[trait] for trait in combatant.traits}
    played |= {"Regeneration"} if combatant.regeneration else set()
    comments = [line.split(": ")[0].rstrip(".") for line in combatant.comments.splitlines() if line]
    told = [shorten(line, 80, placeholder="…") for line in comments if line not in played]
    return unplayed + told


def _notes(attacks: tuple[D20Attack, ...] | tuple[SageAttack, ...]) -> list[str]:
    return [f"the note on {attack.name}" for attack in attacks if attack.text]
