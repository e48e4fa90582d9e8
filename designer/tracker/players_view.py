"""What the players may see of a fight. It holds nothing else, so a window cannot give more away."""

from dataclasses import dataclass, replace

from designer.encounter.maps import Map
from designer.games.ground import Cell, Side
from designer.i18n import mark, tr
from designer.sim.figure import Figure
from designer.sim.grid.places import cells_under, doors_numbered, grid_of
from designer.sim.spec import Allegiance
from designer.sim.state import Status
from designer.text.figure_labels import label_of, status_label
from designer.tracker import revealing
from designer.tracker.table import Table

# The words for a figure that has at least so much of its HP left.
_WOUNDS = (
    (1.0, mark("unhurt")),
    (0.75, mark("scratched")),
    (0.5, mark("wounded")),
    (0.25, mark("badly wounded")),
    (0.0, mark("barely standing")),
)


@dataclass(frozen=True)
class SeenFigure:
    name: str
    allegiance: Allegiance
    wounds: str
    conditions: tuple[str, ...]
    is_up: bool
    has_the_turn: bool
    cells: tuple[Cell, ...] = ()  # on a map, while it is in view


@dataclass(frozen=True)
class SeenMap:
    map: Map
    revealed: frozenset[Cell]  # nothing may be drawn in any other cell
    opened: frozenset[Cell | Side]


@dataclass(frozen=True)
class PlayersView:
    round: int
    figures: tuple[SeenFigure, ...]
    map: SeenMap | None = None


def players_view(table: Table) -> PlayersView:
    notes, fight = table.notes, table.fight
    shown = [figure for figure in table.in_order() if figure.number not in notes.hidden]
    if not (map_ := table.encounter.map):
        return PlayersView(fight.round, tuple(_seen(table, figure) for figure in shown))
    board = grid_of(fight.board)
    cells = {
        figure: tuple(cells_under(board, figure.position))
        for figure in revealing.figures_in_view(table)
        if figure.status is not Status.FLED
    }
    met = (figure for figure in shown if figure.number in notes.met)
    figures = tuple(replace(_seen(table, each), cells=cells.get(each, ())) for each in met)
    plain = map_.model_copy(update={"labels": (), "notes": ""})
    ground = revealing.revealed(table, map_), doors_numbered(board, board.open_doors)
    return PlayersView(fight.round, figures, SeenMap(plain, *ground))


def _seen(table: Table, figure: Figure) -> SeenFigure:
    share = int(figure.hp) / int(figure.profile.hp)
    wounds = next(tr(word) for least, word in _WOUNDS if share >= least)
    return SeenFigure(
        table.name(figure),
        figure.spec.allegiance,
        wounds if figure.status is Status.UP else status_label(figure.status),
        tuple(label_of(condition.spec) for condition in figure.conditions if figure.is_up),
        figure.is_up,
        figure is table.fight.active and not table.is_over,
    )
