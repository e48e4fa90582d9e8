"""How many of one creature make a Challenging fight, and what would change that most."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from designer.analysis import simulate
from designer.analysis.rating import Rating, aim_of, difficulty, rating
from designer.analysis.tally import Tally, toll_difference
from designer.convert.either_game import combatant_in
from designer.encounter.groups import Group, fight_spec
from designer.games.catalogue import GAMES, Combatant, Creature, Hero, game_of
from designer.games.d20.models import D20Attack
from designer.model.base import spec_at, value_at, with_value, with_values
from designer.model.dice import signed
from designer.model.errors import InputError
from designer.model.limits import DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.sim import IS_COMPILED
from designer.sim.plan import Plan
from designer.sim.spec import Role

AIM = aim_of(Rating.CHALLENGING)
MOST = 48
COMPARED_FIGHTS = 8000 if IS_COMPILED else 400  # for each side of a comparison
_LADDERS = ((1, 2, 3, 4, 6, 8), (12, 16), (24, 32, MOST))


@dataclass(frozen=True)
class Threat:
    """The count that is nearest the middle of Challenging."""

    count: int
    tally: Tally
    plan: Plan

    def __str__(self) -> str:
        found = rating(self.tally)
        told = f"{self.count} of these {'makes' if self.count == 1 else 'make'} the fight {found}"
        return told if found is Rating.CHALLENGING else f"{told}; no number makes it Challenging"


@dataclass(frozen=True)
class Lever:
    change: str
    difference: float  # in toll


def against(heroes: Sequence[Hero], creature: Combatant, count: int) -> list[Group]:
    return [*(Group(hero, Role.HERO) for hero in heroes), Group(creature, Role.FOE, count)]


def threat(
    creature: Combatant,
    heroes: Sequence[Hero],
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
) -> Threat:
    def play(counts: Sequence[int], fights: int, stage: int, rough: bool = True) -> list[Tally]:
        specs = [fight_spec(against(heroes, creature, count)) for count in counts]
        return simulate.compare(
            specs, fights, seed + stage, sub_progress(progress, stage / 3, (stage + 1) / 3), rough
        )

    counts, reached = [0], [0.0]
    for ladder in _LADDERS:
        if reached[-1] < AIM:
            counts += ladder
            reached += [difficulty(tally).value for tally in play(ladder, 100, 0)]
    guess = float(np.interp(AIM, np.maximum.accumulate(reached), counts))
    near = range(max(1, round(guess) - 1), min(MOST, round(guess) + 1) + 1)
    errors = [abs(difficulty(tally).value - AIM) for tally in play(near, 600, 1, rough=False)]
    count = near[errors.index(min(errors))]
    return with_count(creature, heroes, count, seed, sub_progress(progress, 2 / 3, 1))


def with_count(
    creature: Combatant,
    heroes: Sequence[Hero],
    count: int,
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
) -> Threat:
    spec = fight_spec(against(heroes, creature, count))
    return Threat(count, *simulate.measure(spec, seed, progress))


def levers(
    creature: Creature,
    heroes: Sequence[Hero],
    found: Threat,
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
) -> list[Lever]:
    """The changes of one point that clearly move the toll, the greatest first.

    All are played with the same dice and the same plan, so that nothing else differs.
    """
    system = game_of(heroes[0]).system
    changes = dict(_nudged(creature, -1 if difficulty(found.tally).value > AIM + 0.1 else 1))
    specs = [
        fight_spec(against(heroes, combatant_in(system, version), found.count))
        for version in (creature, *changes.values())
    ]
    plans = [found.plan] * len(specs)
    before, *after = simulate.play(specs, plans, COMPARED_FIGHTS, seed, progress)
    moved = (
        Lever(change, toll_difference(tally, before))
        for change, tally in zip(changes, after, strict=True)
    )
    return sorted((m for m in moved if m.difference), key=lambda lever: -abs(lever.difference))


def _nudged(creature: Creature, step: int) -> Iterator[tuple[str, Creature]]:
    for path in GAMES[creature.system].levers:
        label = "Armour" if "armour" in path else spec_at(type(creature), path).label
        with suppress(InputError):  # already at the end of its range
            yield (
                f"{label} {signed(step)}",
                with_value(creature, path, value_at(creature, path) + step),
            )
    with suppress(InputError):
        attacks = [
            with_values(attack, damage_bonus=attack.damage_bonus + step)
            if isinstance(attack, D20Attack)
            else with_values(attack, damage=attack.damage.plus(flat=step))
            for attack in creature.attacks
        ]
        yield f"Damage {signed(step)}", with_values(creature, attacks=attacks)
