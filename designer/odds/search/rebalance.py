"""An encounter brought to a rating by the smallest change in counts and levels."""

from collections.abc import Callable
from dataclasses import dataclass

from designer.core.limits import USUAL_SEED
from designer.core.model import with_values
from designer.core.progress import Progress, part, unwatched
from designer.core.statblock import Grade
from designer.encounter.models import Row
from designer.encounter.scene import Scene
from designer.engine.lineup import Lineup
from designer.games.catalogue import GRADES, rank_of
from designer.games.d20.abilities import LEVEL
from designer.games.terms import MOST_FIGURES
from designer.odds import simulate
from designer.odds.rating import Rating, aim_of, depth, rating
from designer.odds.search.smallest_change import Array, Goal, Point, smallest_change
from designer.odds.tally import Tally

REPORTED_FIGHTS = 800
MARGIN = 0.035  # of toll, inside the rating, so that it holds on a replay
_NEAR = 0.10
_BOSS_PRICE, _REMOVAL_PRICE = 4, 3
_MOST_MORE_LEVELS = 8


@dataclass(frozen=True)
class Proposal:
    """Creatures for an encounter, with odds from fights that played no part in picking them."""

    rows: tuple[Row, ...]
    tally: Tally
    target: Rating

    @property
    def reached(self) -> bool:
        return rating(self.tally) == self.target

    @property
    def shortfall(self) -> str:
        return f"{self.target} cannot be reached by any change that was tried; this is the nearest."


def rebalance(
    scene: Scene,
    target: Rating,
    seed: int = USUAL_SEED,
    progress: Progress = unwatched,
    near: float | None = None,
) -> tuple[Tally, Proposal]:
    """The odds before, and the encounter after. `near` is a toll to keep close to as well."""
    rows = scene.encounter.creatures
    (before,) = simulate.compare([scene.lineup()], REPORTED_FIGHTS, seed, part(progress, 0, 0.1))
    axes = _axes(scene)

    def rows_at(point: Point) -> tuple[Row, ...]:
        values = [{"count": row.count, "level": row.level} for row in rows]
        for (at, key, start), steps in zip(axes, point, strict=True):
            if steps:
                values[at][key] = start + steps
        return tuple(
            with_values(row, **v) for row, v in zip(rows, values, strict=True) if v["count"]
        )

    def lineup_at(point: Point) -> Lineup | None:
        changed = rows_at(point)
        return scene.lineup(changed) if scene.playable(changed) else None

    # What already has the rating is left alone, unless it is too near the edge to be sure.
    margin = MARGIN / 2 if rating(before) == target else MARGIN

    def fit(tally: Tally) -> float:
        return min(
            depth(tally, target) - margin, _NEAR - abs(tally.toll.value - near) if near else 1
        )

    goal = Goal(near or aim_of(target), _NEAR, fit)
    watch = part(progress, 0.1, 0.9)
    point = smallest_change(
        [*axes.values()], lineup_at, before, goal, seed, watch, _costing(scene, [*axes])
    )
    changed = rows_at(point)
    (after,) = simulate.compare(
        [scene.lineup(changed)], REPORTED_FIGHTS, seed + 1, part(progress, 0.9, 1)
    )
    return before, Proposal(changed, after, target)


def _costing(scene: Scene, axes: list[tuple[int, str, int]]) -> Callable[[Array], Array]:
    """A step costs 1, but a second boss or the loss of a whole kind changes what the fight is."""
    rows = scene.encounter.creatures
    bosses = [GRADES[rank_of(scene.creatures[row.creature])] is not Grade.COMMON for row in rows]
    prices = [
        _BOSS_PRICE if key == "count" and bosses[at] and not all(bosses) else 1
        for at, key, _ in axes
    ]
    gone = [-start if key == "count" else -MOST_FIGURES for _, key, start in axes]
    return lambda points: abs(points) @ prices + _REMOVAL_PRICE * (points == gone) @ prices


def _axes(scene: Scene) -> dict[tuple[int, str, int], range]:
    """For each row, key and present value, the steps that it may take."""
    rows, axes = scene.encounter.creatures, {}
    room = MOST_FIGURES - len(scene.heroes) - sum(row.count for row in rows)
    foes = sum(not row.is_ally for row in rows)
    for at, row in enumerate(rows):
        if row.pinned or row.is_ally:
            continue
        most = min(room, max(6 * len(scene.heroes), row.count))
        axes[at, "count", row.count] = range((foes == 1) - row.count, most + 1)
        if scene.game.has_levels and (level := scene.level_of(row)):
            axes[at, "level", level] = range(
                LEVEL.low - level, min(LEVEL.high - level, _MOST_MORE_LEVELS) + 1
            )
    return axes
