"""What the players may see of a fight. It holds nothing else, so a window cannot give more away."""

from dataclasses import dataclass

from designer.i18n import mark, tr
from designer.sim.figure import Figure
from designer.sim.spec import Allegiance
from designer.sim.state import Status
from designer.text.figure_labels import label_of, status_label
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


@dataclass(frozen=True)
class PlayersView:
    round: int
    figures: tuple[SeenFigure, ...]


def players_view(table: Table) -> PlayersView:
    shown = (figure for figure in table.in_order() if figure.number not in table.notes.hidden)
    return PlayersView(table.fight.round, tuple(_seen(table, figure) for figure in shown))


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
