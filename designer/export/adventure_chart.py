"""The chart of the party's HP and Luck through an adventure, for the window and for paper.

It is laid out in points. Luck is dashed, and its range is only outlined, so that the two lines can
be told apart in grey.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from designer.analysis.adventure_verdict import AdventureVerdict, Reserve
from designer.i18n import percent, tr

Colour = tuple[float, float, float]
Point = tuple[float, float]

_LEFT, _TOP, _RIGHT, _BOTTOM = 28, 16, 8, 14  # the margins around the plot
_LEGEND_WIDTH, _MAX_STEP_LABELS = 70, 16
_FULL = Reserve(1, 1, 1)


class ChartPen(Protocol):
    """The part of a PDF's `Pen` that the chart uses. The window has its own."""

    def area(self, points: Sequence[Point], fill: Colour, /) -> None: ...
    def lines(
        self,
        lines: Sequence[tuple[float, float, float, float]],
        colour: Colour,
        weight: float,
        dash: float,
        /,
    ) -> None: ...
    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        style: str,
        size: float,
        colour: Colour,
        align: float,
        /,
    ) -> None: ...


class ChartColours(NamedTuple):
    hp: Colour
    hp_range: Colour
    luck: Colour
    axes: Colour


def chart_lines(verdict: AdventureVerdict) -> dict[str, list[Reserve]]:
    """The party's HP, and its Luck if it has any: at the start, and after each step."""
    lines = {verdict.adventure.game.hp_name: [_FULL, *(step.hp for step in verdict.steps)]}
    if verdict.has_luck:
        lines[tr("Luck")] = [_FULL, *(step.luck or _FULL for step in verdict.steps)]
    return lines


def draw_chart(
    pen: ChartPen, verdict: AdventureVerdict, frame: Sequence[float], colours: ChartColours
) -> None:
    """Draws the chart in a frame, which is its left, top, width and height."""
    x, y, width, height = frame
    lines, steps = chart_lines(verdict), len(verdict.steps)

    def point(step: int, share: float) -> Point:
        across, down = width - _LEFT - _RIGHT, height - _TOP - _BOTTOM
        return x + _LEFT + across * step / steps, y + _TOP + down * (1 - share)

    def points(reserves: list[Reserve], key: str) -> list[Point]:
        return [point(step, getattr(reserve, key)) for step, reserve in enumerate(reserves)]

    def plot(through: list[Point], colour: Colour, weight: float, dash: float) -> None:
        pen.lines([(*start, *end) for start, end in pairwise(through)], colour, weight, dash)

    hp, *luck = lines.values()
    pen.area(points(hp, "high") + points(hp, "low")[::-1], colours.hp_range)
    for share in (0, 0.25, 0.5, 0.75, 1):
        plot([start := point(0, share), point(steps, share)], colours.axes, 0.2, 0)
        pen.text(start[0] - 4, start[1] + 2.5, percent(share), "plain", 7.5, colours.axes, 1)
    for step in range(0, steps + 1, 1 + steps // _MAX_STEP_LABELS):
        label = str(step) if step else tr("Start")
        pen.text(point(step, 0)[0], y + height - 3, label, "bold", 8, colours.axes, 0.5)
    for reserves in luck:
        for end in ("low", "high"):
            plot(points(reserves, end), colours.luck, 0.5, 1.2)
    legend = x + _LEFT
    for name, colour, dash in zip(lines, (colours.hp, colours.luck), (0, 4), strict=False):
        plot(points(lines[name], "mean"), colour, 1.8, dash)
        plot([(legend, y + 6), (legend + 20, y + 6)], colour, 1.8, dash)
        pen.text(legend + 24, y + 9, name, "bold", 8.5, colour, 0)
        legend += _LEGEND_WIDTH
    pen.text(legend, y + 9, tr("Shaded or dotted: 8 evenings in 10"), "plain", 8, colours.axes, 0)
