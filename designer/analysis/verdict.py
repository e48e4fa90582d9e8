"""What the fights say about an encounter, in numbers and in words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from designer.analysis import coverage, replay, simulate
from designer.analysis.rating import (
    RATINGS,
    BookRating,
    Measure,
    Rating,
    book_rating,
    by_toll,
    rated_by,
    rating,
)
from designer.analysis.replay import Fortune, Replay
from designer.analysis.spread import Spread, spread
from designer.analysis.tally import Share, Tally
from designer.encounter.briefing import set_up_lines
from designer.encounter.models import Row
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.model.base import with_values
from designer.model.limits import DEFAULT_FIGHTS, DEFAULT_SEED
from designer.model.progress import Progress, no_progress, sub_progress
from designer.model.stat_block import joined
from designer.sim import IS_COMPILED
from designer.sim.adventure_totals import AdventureTotals
from designer.sim.plan import Plan
from designer.sim.spec import FightSpec, Role
from designer.text.shares import between, percent

# The plain engine is some twenty times slower.
_FIRST_FIGHTS, _NEIGHBOUR_FIGHTS, WINDOW_FIGHTS = (
    (500, 2000, DEFAULT_FIGHTS) if IS_COMPILED else (60, 200, 2000)
)
_MAX_NEIGHBOUR_ROWS = 12
SET_UP = "Set-up"


def odds(tally: Tally) -> str:
    is_adventure = isinstance(tally.totals, AdventureTotals)
    fate = "dies" if tally.totals.is_deadly else "drops" if is_adventure else ""
    down = f", someone {fate} {percent(tally.any_down.value)}" if fate else ""
    win = f"{'finish' if is_adventure else 'win'} {percent(tally.win.value)}"
    toll = f"toll {percent(tally.toll.value)}"
    if percent(tally.worst_toll.value) != percent(tally.toll.value):
        toll += f" ({percent(tally.worst_toll.value)} at the worst point)"
    return f"{rating(tally)}: {win}, {toll}{down}"


def rating_note(tally: Tally) -> str:
    """Why a rating is harder than its toll, or an empty string if it is not."""
    if rating(tally) is by_toll(tally):
        return ""
    if rated_by(tally) is Measure.DEATHS:
        return f"It is rated by deaths: by its toll alone it would be {by_toll(tally)}."
    return f"It is rated by the chance of losing: by its toll alone it would be {by_toll(tally)}."


@dataclass(frozen=True)
class Headline:
    label: str
    share: Share
    spread: str  # empty until it is known


@dataclass(frozen=True)
class HeroEnd:
    """A hero's means at the end of the fight, each beside what it could be at most."""

    name: str
    down: float
    hp: tuple[float, int]
    luck: tuple[float, int] | None
    uses: dict[str, tuple[float, int]]

    def __str__(self) -> str:
        luck = {"Luck": self.luck} if self.luck else {}
        return ", ".join(
            f"{name} {left:.1f} of {most}" for name, (left, most) in (luck | self.uses).items()
        )


@dataclass(frozen=True)
class Verdict:
    encounter: ResolvedEncounter
    tally: Tally
    seed: int
    plan: Plan
    book: BookRating | None
    warnings: list[str]
    not_simulated: list[str]
    never_used: list[str]
    spread: Spread | None = None

    @property
    def rating(self) -> Rating:
        return rating(self.tally)

    @property
    def headlines(self) -> list[Headline]:
        labels = {
            "win": "Win",
            "any_down": self.encounter.game.someone_down_label,
            "loss": "Beaten",
        }
        return [
            Headline(
                label,
                getattr(self.tally, key),
                between(*self.spread.of(key)) if self.spread else "",
            )
            for key, label in (labels | {"toll": "Toll"}).items()
        ]

    @property
    def notes(self) -> list[str]:
        """What a referee should know beside the rating."""
        tally, spread, game = self.tally, self.spread, self.encounter.game
        lines = [game.in_its_words(spread.sentence(game.someone_down_label))] if spread else []
        lines += filter(None, [rating_note(tally)])
        if tally.totals.wounds_before:
            before = percent(tally.toll.value - tally.cost)
            change = "costs" if tally.cost >= 0 else "gives back"
            lines.append(
                f"The party comes with {before} of its {game.hp_name} lost, "
                f"and this fight {change} {percent(abs(tally.cost))}."
            )
        return lines + self.book_notes

    @property
    def length(self) -> str:
        rounds, draws = f"About {self.tally.length:.1f} rounds", self.tally.draw.value
        return f"{rounds}; {percent(draws)} end in a draw" if draws else rounds

    @property
    def basis(self) -> str:
        return f"From {self.tally.fights:,} fights, seed {self.seed}."

    @property
    def settings(self) -> list[str]:
        encounter = self.encounter.record
        absent = [f"Absent: {hero.name}" for hero in encounter.heroes if hero.absent]
        return [
            *absent,
            f"Distance: {encounter.distance or 'engaged'}",
            *encounter.rules.as_lines(encounter.system),
        ]

    @property
    def small_print(self) -> dict[str, list[str]]:
        lists = {
            SET_UP: set_up_lines(self.encounter),
            "Settings": self.settings,
            "Not simulated": coverage.not_simulated(self.encounter.heroes),
            "Never used": self.never_used,
        }
        return {title: lines for title, lines in lists.items() if lines}

    @property
    def book_notes(self) -> list[str]:
        if not self.book:
            return []
        steps = RATINGS.index(self.rating) - RATINGS.index(self.book.rating)
        differs = (
            f"Played out, it is {'harder' if steps > 0 else 'easier'} than the book says: "
            f"{self.rating}, not {self.book.rating}."
        )
        rated = f"By the book: {self.book.rating} ({self.book.working})."
        return [rated, *([differs] if steps else []), *self.book.caveats]

    def standing(self) -> list[tuple[str, float]]:
        """How often so many heroes were not down at the end, from all to none."""
        by_down = self.tally.totals.by_heroes_down
        return [
            (str(len(by_down) - 1 - down), n / self.tally.fights) for down, n in enumerate(by_down)
        ]

    def ends(self) -> list[HeroEnd]:
        fights, heroes = (
            self.tally.fights,
            self.encounter.spec().figure_specs[: len(self.encounter.heroes)],
        )
        return [
            HeroEnd(
                hero.name,
                own.downs / fights,
                (own.hp / fights, hero.profile.hp),
                (own.luck / fights, hero.profile.luck) if hero.profile.luck else None,
                {
                    action.name: (action.uses - own.uses[action.index] / fights, action.uses)
                    for action in hero.profile.actions
                    if action.uses
                },
            )
            for hero, own in zip(heroes, self.tally.totals.figures, strict=False)
        ]

    def damage(self) -> list[tuple[str, float]]:
        """A fight's mean, for all the copies of a creature together."""
        figures, rows = iter(self.tally.totals.figures[len(self.encounter.heroes) :]), []
        for group in self.encounter.groups():
            name = group.combatant.name + (f" ×{group.count}" if group.count > 1 else "")
            dealt = sum(next(figures).dealt for _ in range(group.count)) / self.tally.fights
            rows.append((f"{name} (ally)" if group.role is Role.ALLY else name, dealt))
        for entrant, own in zip(self.encounter.spec().summonable, figures, strict=True):
            rows.append((f"{entrant.name} (summoned)", own.dealt / self.tally.fights))
        return rows

    def replay(self, fortune: Fortune, draw: int = 0, progress: Progress = no_progress) -> Replay:
        """One fight, played as the verdict's were. Each `draw` gives another."""
        return replay.replay(self.encounter.spec(), self.plan, self.seed + draw, fortune, progress)

    def as_json(self) -> dict[str, Any]:
        tally = self.tally
        shares = {key: getattr(tally, key) for key in ("win", "loss", "draw", "any_down", "toll")}
        return {
            "fights": tally.fights,
            "seed": self.seed,
            **{key: round(share.value, 6) for key, share in shares.items()},
            "cost": round(tally.cost, 6),
            "rounds": round(tally.length, 3),
            "rating": str(self.rating),
            "book_rating": self.book.rating if self.book else None,
            "not_simulated": self.not_simulated,
            "never_used": self.never_used,
            "intervals": {key: [round(s.low, 6), round(s.high, 6)] for key, s in shares.items()},
            "warnings": self.warnings,
            "spread": self.spread and _spread_json(self.spread),
            "heroes": [_end_json(end) for end in self.ends()],
        }


def _spread_json(found: Spread) -> dict[str, Any]:
    shares = {key: [round(end, 6) for end in found.of(key)] for key in ("win", "any_down", "toll")}
    return {**shares, "rating": list(map(str, found.ratings))}


def _end_json(end: HeroEnd) -> dict[str, Any]:
    return {
        "name": end.name,
        "down": round(end.down, 6),
        "hp": round(end.hp[0], 3),
        "luck": round(end.luck[0], 3) if end.luck else None,
        "uses": {name: round(left, 3) for name, (left, _) in end.uses.items()},
    }


def verdict(
    encounter: ResolvedEncounter,
    fights: int = DEFAULT_FIGHTS,
    seed: int = DEFAULT_SEED,
    progress: Progress = no_progress,
) -> Verdict:
    *_, whole = _sharper(encounter, fights, seed, progress)
    return whole


def verdicts(
    encounter: ResolvedEncounter, earlier: Verdict | None = None, progress: Progress = no_progress
) -> Iterator[Verdict]:
    """For the window: a first answer at once, then the full one, and then its spread.

    The first has no time to try plans, and keeps the earlier one.
    """
    plan = earlier.plan if earlier else Plan()
    yield _played(
        encounter,
        encounter.spec(),
        plan,
        _FIRST_FIGHTS,
        DEFAULT_SEED,
        sub_progress(progress, 0, 0.1),
    )
    yield from _sharper(encounter, WINDOW_FIGHTS, DEFAULT_SEED, sub_progress(progress, 0.1, 1))


def _sharper(
    encounter: ResolvedEncounter, fights: int, seed: int, progress: Progress
) -> Iterator[Verdict]:
    spec = encounter.spec()
    plan = simulate.plan_for(spec, fights, seed, sub_progress(progress, 0, 0.25))
    yield (found := _played(encounter, spec, plan, fights, seed, sub_progress(progress, 0.25, 0.7)))
    yield replace(
        found, spread=spread(encounter, found.tally, plan, seed, sub_progress(progress, 0.7, 1))
    )


def _played(
    encounter: ResolvedEncounter,
    spec: FightSpec,
    plan: Plan,
    fights: int,
    seed: int,
    progress: Progress,
) -> Verdict:
    (tally,) = simulate.play([spec], [plan], fights, seed, progress)
    return Verdict(
        encounter,
        tally,
        seed,
        plan,
        book_rating(encounter),
        coverage.cannot_hurt(spec) + coverage.unplayed_warnings(encounter.groups()),
        coverage.not_simulated(encounter.everyone()),
        coverage.never_used(spec, tally),
    )


@dataclass(frozen=True)
class Neighbours:
    """One fewer and one more of a creature. None where that would be no fight."""

    name: str
    fewer: Tally | None
    more: Tally | None


def neighbours(
    encounter: ResolvedEncounter, seed: int = DEFAULT_SEED, progress: Progress = no_progress
) -> list[Neighbours]:
    rows = encounter.record.creatures
    firsts = {encounter.groups([with_values(row, count=1)])[0]: at for at, row in enumerate(rows)}
    places = list(firsts.values())[:_MAX_NEIGHBOUR_ROWS]
    variants = [_recounted(rows, at, change) for at in places for change in (-1, 1)]
    specs = [encounter.spec(variant) for variant in variants if encounter.playable(variant)]
    tallies = iter(simulate.compare(specs, _NEIGHBOUR_FIGHTS, seed, progress))
    found = [next(tallies) if encounter.playable(variant) else None for variant in variants]
    names = (encounter.combatant_of(rows[at], at).name + _told_apart(rows[at]) for at in places)
    return [Neighbours(*three) for three in zip(names, found[::2], found[1::2], strict=True)]


def _told_apart(row: Row) -> str:
    notes = joined("ally" if row.is_ally else "", f"round {row.arrives}" if row.arrives > 1 else "")
    return f" ({notes})" if notes else ""


def _recounted(rows: tuple[Row, ...], at: int, change: int) -> tuple[Row, ...]:
    count = rows[at].count + change
    return (*rows[:at], *([with_values(rows[at], count=count)] if count else []), *rows[at + 1 :])
