"""Puts the spec of a fight on a map."""

from collections.abc import Sequence
from dataclasses import replace

from designer.encounter.cells import written
from designer.encounter.maps import Map
from designer.games.ground import Cell, Ground
from designer.i18n import tr
from designer.model.errors import FieldPath, InputError, Problem
from designer.sim.board import NO_WAY
from designer.sim.dice import Amount, SeededDice
from designer.sim.fight import Fight
from designer.sim.grid.board import GridBoard
from designer.sim.grid.floor_plan import NO_CELL
from designer.sim.grid.map_rules import DamagingGround, Stalemate, sides_can_meet
from designer.sim.grid.placing import NoRoom, Wish, positions_for
from designer.sim.grid.spots import build_of
from designer.sim.spec import Allegiance, FightSpec, FigureSpec

Start = tuple[Cell, FieldPath]  # where the referee put a figure, and the field that says so


def on_a_map(
    spec: FightSpec, map_: Map, starts: Sequence[Start | None], units_in_two_cells: int
) -> FightSpec:
    """The spec with the map as its board. Figures past the end of `starts` are placed too."""
    board, figures = GridBoard(map_.layout, units_in_two_cells), spec.figure_specs
    starts = [*starts, *[None] * (len(figures) - len(starts))]
    _check_starts(map_, figures, starts)
    wishes = tuple(_wish(board, *pair) for pair in zip(figures, starts, strict=True))
    try:
        positions = positions_for(board.terrain, wishes, board.cells(spec.distance))
    except NoRoom as error:
        message = tr("the map has no room for {name}", name=figures[error.args[0]].name)
        raise InputError(Problem(message, ("map",))) from None
    for figure, position in zip(figures, positions, strict=True):
        figure.position = position
    for figure in spec.summonable:
        figure.position = build_of(figure.profile.span, figure.profile.flies)
    is_harmful = any(Ground.DAMAGING in row for row in map_.rows)
    return replace(
        spec,
        board=board,
        distance=_least_gap(board, figures),
        positions_matter=True,
        ground_damage=Amount(map_.damage),
        set_up_rules=[*spec.set_up_rules, *[DamagingGround()] * is_harmful, Stalemate()],
    )


def check_that_sides_meet(spec: FightSpec) -> None:
    if spec.distance < NO_WAY:
        return
    fight = Fight(spec, SeededDice(0), {})
    for figure in fight.figures:
        if not figure.is_up:
            fight.bring_in(figure)
    if not sides_can_meet(fight):
        message = tr("the sides cannot reach each other on this map; move them, or open a way")
        raise InputError(Problem(message, ("map",)))


def _check_starts(map_: Map, figures: list[FigureSpec], starts: Sequence[Start | None]) -> None:
    first_there: dict[Cell, FigureSpec] = {}
    for figure, start in zip(figures, starts, strict=True):
        if start is None:
            continue
        (cell, field), name = start, figure.name
        ground, other = map_.ground_at(cell), first_there.setdefault(cell, figure)
        if not map_.holds(cell):
            message = map_.off_the_map(cell)
        elif ground is Ground.WALL:
            message = tr("{name} is in a wall, at {cell}", name=name, cell=written(cell))
        elif ground is Ground.PIT and not figure.profile.flies:
            message = tr("{name} cannot fly, and {cell} is a pit", name=name, cell=written(cell))
        elif other is not figure and other.arrives == figure.arrives:
            message = tr(
                "{name} and {other} are both at {cell}",
                name=name,
                other=other.name,
                cell=written(cell),
            )
        else:
            continue
        raise InputError(Problem(message, field))


def _wish(board: GridBoard, figure: FigureSpec, start: Start | None) -> Wish:
    """Those who come first stand in front, and of those the sturdiest who have no shot."""
    profile = figure.profile
    cell = board.terrain.plan.cell_at(*start[0]) if start else NO_CELL
    shoots = any(a.reach > 0 for a in profile.attacks) and not _is_better_in_melee(figure)
    rank = (figure.arrives, figure.behind, shoots, -figure.hp, profile.key)
    is_party = figure.allegiance is not Allegiance.FOE
    return Wish(
        is_party, build_of(profile.span, profile.flies), cell, board.cells(figure.behind), rank
    )


def _is_better_in_melee(figure: FigureSpec) -> bool:
    return max(figure.profile.attacks, key=lambda a: (a.damage.mean, -a.reach)).reach == 0


def _least_gap(board: GridBoard, figures: list[FigureSpec]) -> int:
    """How far the heroes have to go to be in melee."""
    foes = [one.position for one in figures if one.allegiance is Allegiance.FOE]
    heroes = [one.position for one in figures if one.allegiance is Allegiance.HERO]
    return min((board.gap(foe, hero, 0) for hero in heroes for foe in foes), default=0)
