"""What the fights say about an encounter, in numbers and in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from designer.core.limits import USUAL_FIGHTS, USUAL_SEED
from designer.core.model import with_values
from designer.core.progress import Progress, part, unwatched
from designer.core.statblock import joined
from designer.encounter.briefing import set_up_lines
from designer.encounter.models import Row
from designer.encounter.scene import Scene
from designer.engine import IS_COMPILED
from designer.engine.lineup import Lineup, Role
from designer.engine.plan import Plan
from designer.odds import coverage, replay, simulate
from designer.odds.rating import RATINGS, BookRating, Rating, book_rating, rating
from designer.odds.replay import Fortune, Replay
from designer.odds.tally import Share, Tally

# The plain engine is some twenty times slower.
_FIRST_FIGHTS, _NEIGHBOUR_FIGHTS, WINDOW_FIGHTS = (
    (500, 2000, USUAL_FIGHTS) if IS_COMPILED else (60, 200, 2000)
)
_MOST_NEIGHBOUR_ROWS = 12


def percent(share: float) -> str:
    """Never a flat 0% or 100% for what did happen, or did not always."""
    text = f"{share:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(text, text) if 0 < share < 1 else text


def interval(share: Share) -> str:
    return f"{share.low * 100:.1f}–{share.high:.1%}"


def odds(tally: Tally) -> str:
    return f"{rating(tally)}: win {percent(tally.win.value)}, toll {percent(tally.toll.value)}"


@dataclass(frozen=True)
class Verdict:
    scene: Scene
    tally: Tally
    seed: int
    plan: Plan
    book: BookRating | None
    warnings: list[str]
    not_simulated: list[str]
    never_used: list[str]

    @property
    def rating(self) -> Rating:
        return rating(self.tally)

    @property
    def headline(self) -> dict[str, Share]:
        tally, down = self.tally, self.scene.game.someone_down
        return {"Win": tally.win, down: tally.any_down, "Beaten": tally.loss, "Toll": tally.toll}

    @property
    def length(self) -> str:
        rounds, draws = f"About {self.tally.length:.1f} rounds", self.tally.draw.value
        return f"{rounds}; {percent(draws)} end in a draw" if draws else rounds

    @property
    def basis(self) -> str:
        return f"From {self.tally.fights:,} fights, seed {self.seed}, with 95% intervals."

    @property
    def settings(self) -> list[str]:
        encounter = self.scene.encounter
        absent = [f"Absent: {hero.name}" for hero in encounter.heroes if hero.absent]
        return [
            *absent,
            f"Distance: {encounter.distance or 'engaged'}",
            *set_up_lines(self.scene),
            *encounter.rules.in_force(encounter.system),
        ]

    @property
    def small_print(self) -> dict[str, list[str]]:
        lists = {
            "Settings": self.settings,
            "Not simulated": self.not_simulated,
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

    def drops(self) -> list[tuple[str, float]]:
        pairs = zip(self.scene.heroes, self.tally.totals.figures, strict=False)
        return [(hero.combatant.name, own.downs / self.tally.fights) for hero, own in pairs]

    def damage(self) -> list[tuple[str, float]]:
        """A fight's mean, for all the copies of a creature together."""
        figures, rows = iter(self.tally.totals.figures[len(self.scene.heroes) :]), []
        for group in self.scene.groups():
            name = group.combatant.name + (f" ×{group.count}" if group.count > 1 else "")
            dealt = sum(next(figures).dealt for _ in range(group.count)) / self.tally.fights
            rows.append((f"{name} (ally)" if group.role is Role.ALLY else name, dealt))
        for entrant, own in zip(self.scene.lineup().summonable, figures, strict=True):
            rows.append((f"{entrant.name} (summoned)", own.dealt / self.tally.fights))
        return rows

    def replay(self, fortune: Fortune, draw: int = 0, progress: Progress = unwatched) -> Replay:
        """One fight, played as the verdict's were. Each `draw` gives another."""
        lineup, write_dice = self.scene.lineup(), self.scene.game.write_dice
        return replay.replay(lineup, self.plan, write_dice, self.seed + draw, fortune, progress)

    def as_json(self) -> dict[str, Any]:
        tally = self.tally
        shares = {key: getattr(tally, key) for key in ("win", "loss", "draw", "any_down", "toll")}
        return {
            "fights": tally.fights,
            "seed": self.seed,
            **{key: round(share.value, 6) for key, share in shares.items()},
            "rounds": round(tally.length, 3),
            "rating": str(self.rating),
            "book_rating": self.book.rating if self.book else None,
            "not_simulated": self.not_simulated,
            "never_used": self.never_used,
            "intervals": {key: [round(s.low, 6), round(s.high, 6)] for key, s in shares.items()},
            "warnings": self.warnings,
        }


def verdict(
    scene: Scene, fights: int = USUAL_FIGHTS, seed: int = USUAL_SEED, progress: Progress = unwatched
) -> Verdict:
    lineup = scene.lineup()
    plan = simulate.plan_for(lineup, fights, seed, part(progress, 0, 0.3))
    return _played(scene, lineup, plan, fights, seed, part(progress, 0.3, 1))


def verdicts(
    scene: Scene, earlier: Verdict | None = None, progress: Progress = unwatched
) -> Iterator[Verdict]:
    """For the window: a first answer at once, and then the full one.

    The first has no time to try plans. It keeps the earlier one if the same kinds are fighting.
    """
    lineup = scene.lineup()
    same_kinds = earlier and _kinds(earlier.scene.lineup()) == _kinds(lineup)
    plan = earlier.plan if earlier and same_kinds else Plan()
    yield _played(scene, lineup, plan, _FIRST_FIGHTS, USUAL_SEED, part(progress, 0, 0.1))
    yield verdict(scene, WINDOW_FIGHTS, progress=part(progress, 0.1, 1))


def _played(
    scene: Scene, lineup: Lineup, plan: Plan, fights: int, seed: int, progress: Progress
) -> Verdict:
    (tally,) = simulate.play([lineup], [plan], fights, seed, progress)
    return Verdict(
        scene,
        tally,
        seed,
        plan,
        book_rating(scene),
        coverage.cannot_hurt(lineup),
        coverage.not_simulated(scene.everyone()),
        coverage.never_used(lineup, tally),
    )


def _kinds(lineup: Lineup) -> set[tuple[Role, str]]:
    return {(entrant.role, entrant.profile.key) for entrant in lineup.entrants}


@dataclass(frozen=True)
class Neighbours:
    """One fewer and one more of a creature. None where that would be no fight."""

    name: str
    fewer: Tally | None
    more: Tally | None


def neighbours(
    scene: Scene, seed: int = USUAL_SEED, progress: Progress = unwatched
) -> list[Neighbours]:
    rows = scene.encounter.creatures
    firsts = {scene.groups([with_values(row, count=1)])[0]: at for at, row in enumerate(rows)}
    places = list(firsts.values())[:_MOST_NEIGHBOUR_ROWS]
    variants = [_recounted(rows, at, change) for at in places for change in (-1, 1)]
    lineups = [scene.lineup(variant) for variant in variants if scene.playable(variant)]
    tallies = iter(simulate.compare(lineups, _NEIGHBOUR_FIGHTS, seed, progress))
    found = [next(tallies) if scene.playable(variant) else None for variant in variants]
    names = (scene.fielded(rows[at], at).name + _told_apart(rows[at]) for at in places)
    return [Neighbours(*three) for three in zip(names, found[::2], found[1::2], strict=True)]


def _told_apart(row: Row) -> str:
    notes = joined("ally" if row.is_ally else "", f"round {row.arrives}" if row.arrives > 1 else "")
    return f" ({notes})" if notes else ""


def _recounted(rows: tuple[Row, ...], at: int, change: int) -> tuple[Row, ...]:
    count = rows[at].count + change
    return (*rows[:at], *([with_values(rows[at], count=count)] if count else []), *rows[at + 1 :])
