"""The colours of standees and tokens. Players see them, so all foes have the same."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple

from designer.export.maps.tokens import letters_for
from designer.export.pdf.typesetter import Look, Typesetter
from designer.export.printables import Printable

_HERO_COLOURS = (
    (0.13, 0.38, 0.66),
    (0.74, 0.16, 0.16),
    (0.72, 0.52, 0.02),
    (0.48, 0.25, 0.63),
    (0.85, 0.38, 0.05),
    (0.78, 0.25, 0.55),
    (0.36, 0.25, 0.16),
    (0.25, 0.27, 0.32),
)


class FigureLook(NamedTuple):
    look: Look
    letters: str = ""  # which tell a hero apart where there is no colour


def looks_of_figures(typesetter: Typesetter, printables: Sequence[Printable]) -> list[FigureLook]:
    """Each hero has a colour and letters of its own."""
    foe, colours = typesetter.look(), cycle(_HERO_COLOURS)
    letters = iter(letters_for([each.name for each in printables if each.is_hero]))
    return [
        FigureLook(replace(foe, accent=next(colours)), next(letters))
        if each.is_hero
        else FigureLook(foe)
        for each in printables
    ]
