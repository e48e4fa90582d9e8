"""Tells the referee how to run a fight, from its opening to what to do if it goes badly."""

import re

from designer.analysis.advice import Advice, Opening
from designer.encounter.changes import Change, ChangeKind
from designer.encounter.groups import Group
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.terms import CreatureTactics, EffectKind, Target
from designer.i18n import and_list, mark, or_list, tr
from designer.model.labels import as_sentence
from designer.model.stat_block import joined
from designer.sim.spec import Allegiance
from designer.text.encounters import labelled, morale_line

_TACTICS = {
    CreatureTactics.MINDLESS: mark("Rush the nearest hero."),
    CreatureTactics.TYPICAL: mark("Spread the attacks among the heroes in reach."),
    CreatureTactics.CUNNING: mark("Gang up on the weakest hero."),
}
_RELIEFS = {
    ChangeKind.COUNT: mark("have one {name} run off"),
    ChangeKind.REMOVE_ROW: mark("have {name} run off"),
    ChangeKind.WITHOUT: mark("stop using “{new}”"),
    ChangeKind.TACTICS: mark("stop ganging up on the weakest"),
    ChangeKind.MORALE: mark("let the foes flee when half are down"),
    ChangeKind.HP: mark("let {name} give up at {new} {hp}"),
}


def how_to_run(encounter: ResolvedEncounter, advice: Advice) -> dict[str, str]:
    """Four short paragraphs, by their headings."""
    foes = [group for group in encounter.groups() if group.allegiance is Allegiance.FOE]
    names = dict.fromkeys(group.combatant.name for group in foes)
    openings = (_opening(name, advice.openings[name]) for name in names if name in advice.openings)
    return {
        tr("Opening"): " ".join(openings) or tr("The foes seldom get a turn."),
        tr("Tactics"): _tactics(encounter, foes),
        tr("Fleeing"): _fleeing(encounter, foes),
        tr("If it goes badly"): _reliefs(encounter, advice.reliefs),
    }


def _opening(name: str, opening: Opening) -> str:
    match opening:
        case Opening(True, _, ""):
            message = mark("{name} advances.")
        case Opening(True, _, _):
            message = mark("{name} advances and uses {attack}.")
        case Opening(_, True, ""):
            message = mark("{name} falls back.")
        case Opening(_, True, _):
            message = mark("{name} falls back and uses {attack}.")
        case Opening(_, _, ""):
            message = mark("{name} waits.")
        case _:
            message = mark("{name} uses {attack}.")
    return re.sub(r"(?<=[!?.])\.$", "", tr(message, name=name, attack=opening.uses))


def _tactics(encounter: ResolvedEncounter, foes: list[Group]) -> str:
    """Creatures that are played alike share a sentence."""
    game, names = encounter.game, dict[str, dict[str, None]]()
    for group in foes:
        tactics, role = group.play or game.tactics(group.combatant), game.role(group.combatant)
        if targeting := encounter.record.rules.creature_targeting:
            text = tr("Always attack {targets}.", targets=targeting.word)
        elif role and tactics is not CreatureTactics.MINDLESS:
            text = role.advice
        else:
            text = tr(_TACTICS[CreatureTactics(tactics or CreatureTactics.TYPICAL)])
        names.setdefault(text, {})[group.combatant.name] = None
    return " ".join(labelled(and_list(who), text) for text, who in names.items())


def _fleeing(encounter: ResolvedEncounter, foes: list[Group]) -> str:
    escapes = dict.fromkeys(
        tr("{name} can get away by “{ability}”.", name=group.combatant.name, ability=ability.name)
        for group in foes
        for ability in encounter.game.abilities(group.combatant)
        if any(e.kind is EffectKind.FLEE and e.aimed_at is Target.SELF for e in ability.all_effects)
    )
    morale = as_sentence(morale_line(encounter.record.morale, foes))
    return joined(morale, *escapes, by=" ") or tr("They fight to the last.")


def _reliefs(encounter: ResolvedEncounter, reliefs: list[Change]) -> str:
    hp = encounter.game.hp_name
    ways = [tr(_RELIEFS[c.kind], name=c.subject, new=c.new, hp=hp) for c in reliefs]
    return as_sentence(or_list(ways)) or tr("Let the foes take prisoners, or offer terms.")
