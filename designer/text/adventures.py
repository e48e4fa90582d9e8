"""Describes an adventure's steps, and puts its verdict into words."""

from typing import Any

from designer.analysis.adventure_verdict import AdventureVerdict, Danger, StepVerdict
from designer.analysis.rating import rating
from designer.encounter.adventures import Hazard
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.games.game import Game
from designer.games.sage import lists
from designer.games.sage.models import Stats
from designer.games.terms import WhoRolls
from designer.i18n import mark, tr
from designer.model.base import field_specs
from designer.model.dice import signed
from designer.model.fields import damage_words
from designer.model.stat_block import joined
from designer.sim.adventure import regained_by_resting
from designer.text import coverage
from designer.text.encounters import describe, surprise_line
from designer.text.shares import percent
from designer.text.verdicts import Headline

_WORN = 0.9  # the share of its HP below which a party's state is worth a mention
_WHO = {
    WhoRolls.ONE: mark("One hero"),
    WhoRolls.BEST: mark("The best at it"),
    WhoRolls.ALL: mark("Each hero"),
}
_DANGERS = {
    Danger.OFTEN_BEATEN: mark(
        "The evening breaks at step {number}, {name}: the party loses there in {share} of evenings."
    ),
    Danger.SOMETIMES_BEATEN: mark(
        "The party loses most often at step {number}, {name}: in {share} of evenings."
    ),
    Danger.SOMEONE_DOWN: mark(
        "The most dangerous step is {number}, {name}: {someone_down} there in {share} of evenings."
    ),
}


def step_name(adventure: ResolvedAdventure, index: int) -> str:
    step = adventure.record.steps[index]
    if step.name or step.rest is not None:
        return step.name or tr("Rest")
    if step.hazard:
        return step.hazard.name
    if step.encounter:
        file = adventure.files.get(step.encounter)
        return file.name if file else step.encounter
    # Only fights are counted, so that a new rest renames no room.
    fights = sum(earlier.is_fight for earlier in adventure.record.steps[: index + 1])
    return tr("Room {number}", number=fights)


def step_title(adventure: ResolvedAdventure, index: int) -> str:
    """A step's number and name: “2. The crypt”."""
    title = f"{index + 1}. {step_name(adventure, index)}"
    return tr("{step} (optional)", step=title) if adventure.record.steps[index].optional else title


def step_summary(adventure: ResolvedAdventure, index: int) -> str:
    """Says what happens at a step, or why it is left out."""
    step, game = adventure.record.steps[index], adventure.game
    if problem := adventure.broken.get(index):
        return tr("It is left out: {reason}.", reason=problem.message)
    if step.rest is not None:
        gains = (
            f"{hero.name} +{regained_by_resting(game.full_hp(hero), step.rest)}"
            for hero in adventure.heroes
        )
        return tr("{hp} regained: {heroes}.", hp=game.hp_name, heroes=", ".join(gains))
    hurried = tr("No time to heal first.") if step.hurried else ""
    if step.hazard:
        return joined(_hazard(step.hazard, game), hurried, by=" ")
    encounter = adventure.encounters[index]
    surprise = f"{surprise_line(side)}." if (side := encounter.record.surprised) else ""
    return joined(f"{describe(encounter)}.", surprise, hurried, by=" ")


def step_ratings(step: StepVerdict) -> tuple[str, str]:
    """A fight's rating for the party as it gets there, and for a fresh party."""
    fresh = rating(step.fresh).label if step.fresh else ""
    return rating(step.met).label if step.fresh and step.met else "", fresh


def headlines(verdict: AdventureVerdict) -> list[Headline]:
    game, spread = verdict.adventure.game, verdict.spread
    labels = {
        "win": tr("Party finishes"),
        "any_down": game.someone_down_label,
        "worst_toll": tr("{hp} lost, at worst", hp=game.hp_name),
    }
    return [
        Headline(label, getattr(verdict.tally, key), spread.of(key) if spread else None)
        for key, label in labels.items()
    ]


def warnings(adventure: ResolvedAdventure) -> list[str]:
    broken = (
        tr("Step {number} is left out: {reason}", number=i + 1, reason=adventure.problem_at(i))
        for i in adventure.broken
    )
    return [*broken, *coverage.unplayed_warnings(adventure.all_groups())]


def not_simulated(adventure: ResolvedAdventure) -> list[str]:
    broken = (
        tr("Step {number}: {name}", number=index + 1, name=step_name(adventure, index))
        for index in adventure.broken
    )
    groups, fights = adventure.all_groups(with_heroes=True), adventure.encounters.values()
    return [*broken, *coverage.not_simulated(groups, fights)]


def worst_step(verdict: AdventureVerdict) -> str:
    """Names the most dangerous step, and says how worn the party is when it gets there."""
    if not (worst := verdict.worst_step()):
        return tr("No one step stands out as dangerous.")
    game = verdict.adventure.game
    danger = tr(
        _DANGERS[worst.danger],
        number=worst.step + 1,
        name=step_name(verdict.adventure, worst.step),
        share=percent(worst.chance),
        someone_down=game.someone_down_phrase,
    )
    if not worst.step or (hp_left := verdict.steps[worst.step - 1].hp.mean) >= _WORN:
        return danger
    message = mark("The step before leaves them {share} of their {hp}.")
    return f"{danger} {tr(message, share=percent(hp_left), hp=game.hp_name)}"


def _hazard(hazard: Hazard, game: Game[Any]) -> str:
    who, damage = tr(_WHO[hazard.who]), game.write_dice(hazard.damage)
    if game.hazards_attack:
        return tr(
            "{who} is attacked at {bonus} against {defence}, for {damage}.",
            who=who,
            bonus=signed(hazard.test),
            defence=tr("Def MAG") if hazard.against == "def_mag" else tr("Def PHY"),
            damage=joined(damage, damage_words([hazard.damage_type]), by=" "),
        )
    modifiers = joined(
        tr("+1D for {skill}", skill=lists.label(hazard.skill)) if hazard.skill else "",
        tr("−1D for a halfling") if hazard.climb else "",
    )
    roll = f"2D + {field_specs(Stats)[hazard.stat].label}" + (
        f" ({modifiers})" if modifiers else ""
    )
    if hazard.past_armour:
        message = mark("{who} rolls {roll} for {target}, or takes {damage} past armour.")
    else:
        message = mark("{who} rolls {roll} for {target}, or takes {damage} less armour.")
    return tr(message, who=who, roll=roll, target=hazard.target, damage=damage)
