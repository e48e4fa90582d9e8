"""Describes an encounter for the referee: its creatures, its set-up and its settings."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from designer.encounter import figures
from designer.encounter.figures import NamedFigure
from designer.encounter.groups import Group, Placing, can_fight
from designer.encounter.models import Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.encounter.settings import Settings, keys_of
from designer.games.game import Game
from designer.games.registry import Hero, game_of
from designer.games.terms import MAX_FIGURES, CreatureTactics, Morale, Stance, Surprised
from designer.i18n import and_list, mark, tr, tr_plural
from designer.model.base import field_specs
from designer.model.labels import LabelledEnum
from designer.model.stat_block import joined
from designer.sim.spec import Allegiance
from designer.text.maps import size_of

_SURPRISED = {
    Surprised.PARTY: mark("The party is surprised"),
    None: mark("Nobody is surprised"),
    Surprised.FOES: mark("The foes are surprised"),
}
_SURPRISE_RULES = {
    Surprised.PARTY: mark("The party is surprised: it takes no turns in round 1"),
    Surprised.FOES: mark("The foes are surprised: they take no turns in round 1"),
}
_TACTICS: dict[object, str] = {
    CreatureTactics.MINDLESS: mark("rushes the nearest"),
    CreatureTactics.CUNNING: mark("goes for the weakest"),
}
_STANCES = {
    Stance.ADVANCE: mark("advances"),
    Stance.HOLD: mark("holds its ground"),
    Stance.SKIRMISH: mark("keeps its distance"),
}


def labelled(name: str, details: object) -> str:
    """A name and what belongs to it, with the language's colon between them."""
    return tr("{name}: {details}", name=name, details=details)


def describe(encounter: ResolvedEncounter, rows: Sequence[Row] | None = None) -> str:
    """Lists an encounter's creatures: “4 × Goblin (level 2), 1 × Ogre (level 3) in round 2”."""
    return ", ".join(_group(group, encounter.game) for group in encounter.groups(rows))


def surprise_line(side: Surprised | None) -> str:
    return tr(_SURPRISED[side])


def start_line(encounter: ResolvedEncounter) -> str:
    if encounter.map:
        return tr("On the map “{name}”", name=encounter.map.name)
    if distance := encounter.record.distance:
        return tr(
            "The sides start {distance} apart", distance=encounter.game.distance_in_words(distance)
        )
    return tr("The sides start engaged")


def set_up_lines(encounter: ResolvedEncounter, with_tactics: bool = True) -> list[str]:
    """A line each for surprise, a corridor, morale, and every group that is played specially."""
    record = encounter.record
    groups = encounter.everyone() if encounter.party else encounter.groups()
    lines = [tr(_SURPRISE_RULES[record.surprised])] if record.surprised else []
    if record.frontage and not record.map:
        lines.append(tr("Only {count} a side can be in melee", count=record.frontage))
    lines += filter(None, [morale_line(record.morale, groups)] * with_tactics)
    for group in groups:
        tactics = _TACTICS.get(group.play or encounter.game.tactics(group.combatant))
        if record.rules.creature_targeting or not with_tactics:  # the rule overrides the tactics
            tactics = None
        if words := joined(placing_words(group.placing, encounter.game), tactics and tr(tactics)):
            lines.append(labelled(_counted_name(group), words))
    return lines


def placing_words(placing: Placing, game: Game[Any]) -> str:
    """Says when and where a group joins the fight, and how it moves, unless that is as usual."""
    behind = game.distance_in_words(placing.behind)
    return joined(
        tr("arrives in round {round}", round=placing.arrives) if placing.arrives > 1 else "",
        tr("starts {distance} behind", distance=behind) if placing.behind else "",
        tr(_STANCES[placing.stance]) if placing.stance else "",
    )


def settings_lines(encounter: ResolvedEncounter) -> list[str]:
    record = encounter.record
    lines = [tr("Absent: {name}", name=hero.name) for hero in record.heroes if hero.absent]
    if encounter.map:
        lines.append(labelled(tr("Map"), f"{encounter.map.name}, {size_of(encounter.map)}"))
    elif record.distance:
        lines.append(tr("Distance: {distance}", distance=record.distance))
    else:
        lines.append(tr("Distance: engaged"))
    for key in keys_of(record.system):
        if (value := getattr(record.rules, key)) is not None:
            lines.append(labelled(field_specs(Settings)[key].label, _setting(value)))
    return lines


def arrival_note(figure: NamedFigure) -> str:
    """Says when a figure comes, if it is not there from the start."""
    if figure.is_summoned:
        return tr("if summoned")
    arrives = figure.group.placing.arrives
    return tr("from round {round}", round=arrives) if arrives > 1 else ""


def summons_note(groups: Sequence[Group]) -> str:
    """Tells the referee if more can be summoned than `named_figures` lists."""
    if figures.summons_overflow(groups):
        return tr("Summons stop at the {limit}th figure, and so do these rows.", limit=MAX_FIGURES)
    if not (names := figures.unlimited_summoners(groups)):
        return ""
    return tr(
        "{names} can summon without limit. These rows last for {rounds} rounds of summoning; "
        "after that, reuse those of the fallen.",
        names=and_list(names),
        rounds=figures.ROUNDS_OF_SUMMONING,
    )


def _group(group: Group, game: Game[Any]) -> str:
    text = f"{group.count} × {group.combatant.name}"
    if level := game.level(group.combatant):
        text = tr("{creatures} (level {level})", creatures=text, level=level)
    if group.placing.arrives > 1:
        text = tr("{creatures} in round {round}", creatures=text, round=group.placing.arrives)
    return (
        tr("{creatures} as an ally", creatures=text)
        if group.allegiance is Allegiance.ALLY
        else text
    )


def morale_line(morale: Morale, groups: list[Group]) -> str:
    if morale is Morale.HALF:
        return tr("The foes flee when half of them are down")
    leaders = [group for group in groups if group.placing.is_leader]
    if morale is Morale.NEVER or not leaders:
        return ""
    return tr_plural(
        "The foes flee when {leaders} is down",
        "The foes flee when {leaders} are down",
        sum(group.count for group in leaders),
        leaders=and_list(map(_counted_name, leaders)),
    )


def _counted_name(group: Group) -> str:
    return f"{group.count} × {group.combatant.name}" if group.count > 1 else group.combatant.name


def _setting(value: object) -> object:
    if isinstance(value, bool):
        return tr("on") if value else tr("off")
    return value.word if isinstance(value, LabelledEnum) else value


def carried_text(heroes: Sequence[Hero]) -> str:
    """What a party's heroes carry from their last fight. It is empty if they are rested."""
    lines = []
    for hero in heroes:
        spent, uses = getattr(hero, "luck_spent", 0), Counter(hero.used)
        wounds = tr("{count} {hp} lost", count=hero.wounds, hp=game_of(hero).hp_name)
        state = joined(
            wounds if hero.wounds else "",
            tr("{count} Luck spent", count=spent) if spent else "",
            *(tr("{power} used {count} ×", power=name, count=n) for name, n in uses.items()),
        )
        lines += [labelled(hero.name, state if can_fight(hero) else tr("out"))] if state else []
    return tr("From their last fight. {heroes}.", heroes=tr("; ").join(lines)) if lines else ""
