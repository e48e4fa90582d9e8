"""Puts the odds and an encounter's verdict into words."""

from dataclasses import dataclass
from typing import Any

from designer.analysis.rating import RATINGS, Measure, by_toll, rated_by, rating
from designer.analysis.tally import Share, Tally
from designer.analysis.verdict import HeroResult, Neighbours, Remaining, Verdict
from designer.encounter.groups import Group
from designer.games.d20.rules import ratio_text
from designer.games.game import Game
from designer.i18n import and_list, mark, number, tr, tr_plural
from designer.model.stat_block import joined
from designer.sim.adventure_totals import AdventureTotals
from designer.sim.spec import Allegiance
from designer.text import coverage
from designer.text.encounters import labelled, set_up_lines, settings_lines
from designer.text.shares import between, percent


@dataclass(frozen=True)
class Headline:
    """One of the large numbers at the top of a verdict."""

    label: str
    share: Share
    ends: tuple[float, float] | None = None  # for expert and for new play, once they are known

    @property
    def spread(self) -> str:
        return between(*self.ends) if self.ends else ""

    @property
    def varies(self) -> bool:
        """Whether the level of play changes it by a whole percentage point."""
        return len({round(100 * end) for end in self.ends or ()}) > 1


def odds(tally: Tally, game: Game[Any]) -> str:
    """The odds of a fight or an adventure in one line: “Easy: win 99%, HP lost 12%”."""
    is_adventure = isinstance(tally.totals, AdventureTotals)
    win, down = percent(tally.win.value), percent(tally.any_down.value)
    parts = [tr("finish {chance}", chance=win) if is_adventure else tr("win {chance}", chance=win)]
    lost = {"hp": game.hp_name, "share": percent(tally.worst_toll.value)}
    if round(100 * tally.toll.value) == round(100 * tally.worst_toll.value):
        parts.append(tr("{hp} lost {share}", **lost))
    else:
        parts.append(tr("{hp} lost {share} at the worst point", **lost))
    if tally.totals.is_deadly or is_adventure:
        parts.append(someone_down(down, tally.totals.is_deadly))
    return labelled(rating(tally).label, ", ".join(parts))


def short_odds(tally: Tally) -> str:
    """The chance of a death or, where heroes only drop, of a win."""
    if tally.totals.is_deadly:
        return someone_down(percent(tally.any_down.value), is_deadly=True)
    return tr("win {chance}", chance=percent(tally.win.value))


def someone_down(chance: str, is_deadly: bool) -> str:
    if is_deadly:
        return tr("someone dies {chance}", chance=chance)
    return tr("someone drops {chance}", chance=chance)


def headlines(verdict: Verdict) -> list[Headline]:
    game, spread = verdict.encounter.game, verdict.spread
    labels = {
        "win": tr("Party wins"),
        "any_down": game.someone_down_label,
        "loss": tr("Party loses"),
        "toll": tr("{hp} lost", hp=game.hp_name),
    }
    return [
        Headline(label, getattr(verdict.tally, key), spread.of(key) if spread else None)
        for key, label in labels.items()
    ]


def warnings(verdict: Verdict) -> list[str]:
    unplayed = coverage.unplayed_warnings(verdict.encounter.groups())
    return coverage.cannot_hurt(verdict.invulnerable) + unplayed


def notes(verdict: Verdict) -> list[str]:
    """The sentences that explain a rating: what sets it, and the book's view."""
    tally, game = verdict.tally, verdict.encounter.game
    lines = []
    if rating(tally) is not by_toll(tally):
        if rated_by(tally) is Measure.DEATHS:
            message = mark("It is rated by deaths. By the {hp} lost it would be {rating}.")
        else:
            message = mark(
                "It is rated by the chance of losing. By the {hp} lost it would be {rating}."
            )
        lines.append(tr(message, rating=by_toll(tally).label, hp=game.hp_name))
    if tally.totals.wounds_before:
        if tally.cost >= 0:
            message = mark(
                "The party comes with {lost} of its {hp} lost, and this fight costs {change}."
            )
        else:
            message = mark(
                "The party comes with {lost} of its {hp} lost, and heals {change} in this fight."
            )
        lost, change = percent(tally.toll.value - tally.cost), percent(abs(tally.cost))
        lines.append(tr(message, lost=lost, hp=game.hp_name, change=change))
    return lines + book_notes(verdict)


def book_notes(verdict: Verdict) -> list[str]:
    """The d20 book's rating with its sum, how it differs from ours, and what it assumes."""
    if not (book := verdict.book):
        return []
    heroes = len(verdict.encounter.heroes)
    terms = [
        ("− " if group.allegiance is Allegiance.ALLY else "+ ")
        + tr("{count} × AR {ratio}", count=group.count, ratio=ratio_text(ratio))
        for group, ratio in book.terms
    ]
    terms.append("− " + tr_plural("{count} hero", "{count} heroes", heroes))
    sign = "−" if book.total < 0 else "+" if book.total else ""
    working = f"{' '.join(terms).removeprefix('+ ')} = {sign}{ratio_text(abs(book.total))}"
    lines = [tr("By the book: {rating} ({working}).", rating=book.rating.label, working=working)]
    if steps := RATINGS.index(verdict.rating) - RATINGS.index(book.rating):
        if steps > 0:
            message = mark("Played out, it is harder than the book says: {ours}, not {books}.")
        else:
            message = mark("Played out, it is easier than the book says: {ours}, not {books}.")
        lines.append(tr(message, ours=verdict.rating.label, books=book.rating.label))
    if book.off_level:
        message = mark("The book assumes levels within one of {level}; not so for {names}.")
        lines.append(tr(message, level=verdict.encounter.level, names=and_list(book.off_level)))
    if book.is_crowded:
        message = mark("The book assumes at most {count} creatures against this party.")
        lines.append(tr(message, count=heroes + 1))
    return lines


def spread_note(headline: Headline) -> str:
    return tr("{range}, by how well they play", range=headline.spread)


def length(tally: Tally) -> str:
    rounds, draws = number(tally.length, 1), percent(tally.draw.value)
    if tally.draw.value:
        return tr("{rounds} rounds on average; {draws} end in a draw", rounds=rounds, draws=draws)
    return tr("{rounds} rounds on average", rounds=rounds)


def basis(verdict: Verdict) -> str:
    return tr_plural("From {count} fight.", "From {count} fights.", verdict.tally.fights)


def small_print(verdict: Verdict, with_set_up: bool = True) -> list[tuple[str, list[str]]]:
    """The lists at the foot of a verdict, each with its heading. Empty lists are left out."""
    encounter = verdict.encounter
    sections = [
        (tr("Set-up"), set_up_lines(encounter) if with_set_up else []),
        (tr("Settings"), settings_lines(encounter)),
        (tr("Not simulated"), coverage.not_simulated(encounter.heroes, [encounter])),
        (tr("Never used"), coverage.never_used(verdict.unused_powers)),
    ]
    return [(heading, lines) for heading, lines in sections if lines]


def remaining(amount: Remaining) -> str:
    return tr("{mean} of {full}", mean=number(amount.mean, 1), full=amount.full)


def resources_left(hero: HeroResult) -> str:
    """The Luck and limited uses that a hero has left: “Luck 3.2 of 5, Heal 0.4 of 2”."""
    amounts = [*([(tr("Luck"), hero.luck)] if hero.luck else []), *hero.uses.items()]
    return ", ".join(f"{name} {remaining(amount)}" for name, amount in amounts)


def damage_dealt(verdict: Verdict) -> list[tuple[str, float]]:
    """The labels and values of the chart of damage."""
    return [(_damage_label(source), damage) for source, damage in verdict.damage_dealt()]


def neighbour_name(neighbours: Neighbours) -> str:
    """A creature's name, with what tells its row from other rows of the same creature."""
    row = neighbours.row
    arrival = tr("round {round}", round=row.arrives) if row.arrives > 1 else ""
    details = joined(tr("ally") if row.is_ally else "", arrival)
    return f"{neighbours.name} ({details})" if details else neighbours.name


def _damage_label(source: Group | str) -> str:
    if isinstance(source, str):
        return tr("{name} (summoned)", name=source)
    name = source.combatant.name + (f" ×{source.count}" if source.count > 1 else "")
    return tr("{name} (ally)", name=name) if source.allegiance is Allegiance.ALLY else name
