"""What an encounter sets up, in words for the referee."""

from designer.convert.either_game import with_their_summons
from designer.encounter.groups import Group, Placing
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.catalogue import Combatant, game_of
from designer.games.conditions import ConditionName
from designer.games.sage.models import SageCombatant
from designer.games.terms import EffectKind, Morale, Stance, Surprised
from designer.model.errors import counted, listed
from designer.model.stat_block import joined

_SURPRISES = {
    Surprised.PARTY: "The party is surprised: it takes no turns in round 1",
    Surprised.FOES: "The foes are surprised: they take no turns in round 1",
}
_STANCES = {
    Stance.ADVANCE: "advances",
    Stance.HOLD: "holds its ground",
    Stance.SKIRMISH: "keeps its distance",
}


def start_line(encounter: ResolvedEncounter) -> str:
    if distance := encounter.record.distance:
        return f"The sides start {counted(distance, encounter.game.distance_unit)} apart"
    return "The sides start engaged"


def set_up_lines(encounter: ResolvedEncounter) -> list[str]:
    record, groups = (
        encounter.record,
        encounter.everyone() if encounter.party else encounter.groups(),
    )
    unit = encounter.game.distance_unit
    lines = [
        _SURPRISES[record.surprised] if record.surprised else "",
        f"Only {record.frontage} a side can be in melee" if record.frontage else "",
        _morale(record.morale, groups),
        *(
            f"{_named(group)}: {told}"
            for group in groups
            if (told := placing_words(group.placing, unit))
        ),
    ]
    return [line for line in lines if line]


def placing_words(placing: Placing, unit: str) -> str:
    return joined(
        f"arrives in round {placing.arrives}" if placing.arrives > 1 else "",
        f"starts {counted(placing.behind, unit)} behind" if placing.behind else "",
        _STANCES[placing.stance] if placing.stance else "",
    )


def conditions_in_play(encounter: ResolvedEncounter) -> dict[ConditionName, str]:
    """Those that anyone in the fight can give, with what each does."""
    everyone = with_their_summons(group.combatant for group in encounter.everyone())
    given = {condition for combatant in everyone for condition in given_by(combatant)}
    return {name: does for name, does in encounter.game.conditions.items() if name in given}


def given_by(combatant: Combatant) -> list[ConditionName]:
    abilities = game_of(combatant).ability_context(combatant).abilities
    effects = (effect for ability in abilities for effect in ability.all_effects)
    given = [e.condition for e in effects if e.condition and e.kind is EffectKind.CONDITION]
    holds = isinstance(combatant, SageCombatant) and any(a.hold for a in combatant.attacks)
    return [*given, ConditionName.HELD] if holds else given


def _morale(morale: Morale, groups: list[Group]) -> str:
    if morale is Morale.HALF:
        return "The foes flee when half of them are down"
    leaders = [group for group in groups if group.placing.is_leader]
    if morale is Morale.NEVER or not leaders:
        return ""
    verb = "is" if sum(group.count for group in leaders) == 1 else "are"
    return f"The foes flee when {listed(map(_named, leaders))} {verb} down"


def _named(group: Group) -> str:
    return f"{group.count} × {group.combatant.name}" if group.count > 1 else group.combatant.name
