"""Finds what the simulator leaves out, which powers go unused, and who cannot be hurt."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from designer.analysis.tally import Tally
from designer.convert.either_game import summons_of, with_their_summons
from designer.encounter.groups import Group
from designer.games.registry import Combatant, game_of
from designer.games.sage import lists
from designer.games.sage.models import SageCombatant
from designer.sim.ai.preparing import one_of_each_kind
from designer.sim.dice import SeededDice
from designer.sim.fight import Fight
from designer.sim.sage.profiles import PLAYED
from designer.sim.spec import FightSpec

_COVERED = {*PLAYED, *lists.OUTSIDE_FIGHTS}


class OmissionKind(Enum):
    POWER = auto()  # an ability that is only text, or a skill, spell or item that is not played
    SUMMONS = auto()  # a summoned creature whose file was not found
    COMMENT = auto()  # a line of a SAGE creature's comments
    ATTACK_NOTE = auto()


class Omission(NamedTuple):
    kind: OmissionKind
    name: str


class Invulnerable(NamedTuple):
    """The names of the figures that nobody on the other side can hurt."""

    foes: list[str]
    party: list[str]


def omissions(groups: Sequence[Group]) -> list[tuple[str, tuple[Omission, ...]]]:
    """Each combatant that has something the simulator does not play, by name, with those things."""
    combatants = with_their_summons([group.combatant for group in groups])
    pairs = ((each.name, tuple(dict.fromkeys(omissions_of(each)))) for each in combatants)
    return [(name, omitted) for name, omitted in dict.fromkeys(pairs) if omitted]


def unused_powers(spec: FightSpec, tally: Tally) -> list[tuple[str, tuple[str, ...]]]:
    """Each combatant's powers that had a target, but were never triggered or never worth a turn."""
    figures, uses = _before_first_turn(spec).cast, Counter[tuple[int, int]]()
    for figure in figures:
        for index, times in enumerate(tally.totals.figures[figure.counted_as].uses):
            uses[figure.kind, index] += times
    unused = set()
    for figure in one_of_each_kind(figures):
        actions = (slot.action for slot in figure.slots + figure.reactions)
        usable = (action for action in actions if action.happens or action.always_guards)
        if names := tuple(action.name for action in usable if not uses[figure.kind, action.index]):
            unused.add((figure.profile.name, names))
    return list(unused)


def invulnerable(spec: FightSpec) -> Invulnerable:
    fight, names = _before_first_turn(spec), []
    for side in (fight.party, fight.foes):
        safe = (
            target.profile.name
            for target in sorted(side.foes.figures, key=lambda figure: figure.number)
            if not any(figure.matchups[target.kind].can_hurt for figure in side.figures)
        )
        names.append(list(dict.fromkeys(safe)))
    return Invulnerable(*names)


def _before_first_turn(spec: FightSpec) -> Fight:
    return Fight(spec, SeededDice(0), {})


def omissions_of(combatant: Combatant) -> Iterator[Omission]:
    game = game_of(combatant)
    for ability in game.abilities(combatant):
        if not (ability.all_effects or ability.flavour):
            yield Omission(OmissionKind.POWER, ability.name)
    for link in summons_of(combatant):
        if not link.creature:
            yield Omission(OmissionKind.SUMMONS, link.name)
    if isinstance(combatant, SageCombatant):
        yield from _sage_omissions(combatant)
    for attack in game.attacks(combatant):
        if getattr(attack, "text", ""):  # a d20 hero's attacks have no notes
            yield Omission(OmissionKind.ATTACK_NOTE, attack.name)


def _sage_omissions(combatant: SageCombatant) -> Iterator[Omission]:
    """The skills, spells and items that are not played, and then the lines of its comments."""
    played = {lists.TRAITS[trait] for trait in combatant.all_traits}
    played |= {"Regeneration"} if combatant.regeneration else set()
    unplayed = set()
    for entries, book in (
        (combatant.skills, lists.SKILLS),
        (combatant.spells, lists.SPELLS),
        (combatant.items, lists.ITEMS),
    ):
        for entry in entries:
            if lists.split(entry)[0] in _COVERED & set(book):
                played.add(entry)
            else:
                unplayed.add(entry)
                yield Omission(OmissionKind.POWER, entry)
    # Comments are the user's text. A line that is headed with the name of a power, as a file spells
    # it, describes that power, which has been dealt with above.
    for line in filter(None, combatant.comments.splitlines()):
        if (heading := line.split(": ")[0].rstrip(".")) not in played | unplayed:
            yield Omission(OmissionKind.COMMENT, heading)
