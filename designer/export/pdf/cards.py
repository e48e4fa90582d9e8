"""A deck of cards: on paper to cut out, or one face to a page to look at."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from math import ceil

from designer.export.emblems import emblem_of
from designer.export.in_play import in_play
from designer.export.options import MM
from designer.export.pdf.faces import MARGIN, TEXT, CardDesign, Face, Place
from designer.export.pdf.imposition import Card, Grid
from designer.export.pdf.pen import Pen, Printed
from designer.export.pdf.rule_cards import RuleCard
from designer.export.pdf.typesetter import Typesetter
from designer.export.subjects import Printable
from designer.model.errors import InputError, abridged, counted
from designer.model.limits import MAX_CARDS
from designer.model.progress import Progress, no_progress, sub_progress

_MAX_NAMED = 5


class Deck:
    def __init__(
        self,
        typesetter: Typesetter,
        printables: Sequence[Printable],
        progress: Progress = no_progress,
    ) -> None:
        self.typesetter, self.cards = typesetter, list[Card]()
        self._fates: dict[str, list[str]] = {}
        rules = in_play(each.combatant for each in printables) if typesetter.options.in_play else []
        printables = [printable for printable in printables if printable.copies]
        if not printables:
            raise InputError("there is nothing to print")
        _hold_to_limit(sum(printable.copies for printable in printables))
        for number, printable in enumerate(printables):
            progress(number / len(printables))
            names = printable.figures if typesetter.options.per_figure else ()
            for name in names or [""]:
                self.cards += self._cards(printable, name) * printable.copies
                _hold_to_limit(len(self.cards))
        for rule in rules:
            self.cards += _marked([(face, None) for face in RuleCard(typesetter, rule).faces])

    def notes(self) -> list[str]:
        """Whose text had to shrink or run on."""
        return [
            f"{fate}: {abridged([*dict.fromkeys(names)], _MAX_NAMED)}."
            for fate, names in self._fates.items()
        ]

    def _cards(self, printable: Printable, name: str) -> list[Card]:
        typesetter, options = self.typesetter, self.typesetter.options
        size = (options.card_mm[0] * MM, options.card_mm[1] * MM)
        picture = typesetter.picture(printable, max(size) - 2 * MARGIN)
        designs = [
            CardDesign(
                typesetter.look(b.grade),
                replace(b, name=name or b.name, emblem=emblem_of(b)),
                picture,
                size,
            )
            for b in printable.blocks(options.game)
        ]
        runs: list[list[tuple[Face, Face | None]]]
        if options.backs == "none":
            runs = [[(face, None) for face in design.faces] for design in designs]
        else:
            faces = designs[0].faces
            fronts, backs = (faces, designs[1].faces) if designs[1:] else (faces[::2], faces[1::2])
            runs = [list(zip_longest(fronts, backs, fillvalue=designs[0].back))]
        if any(len(run) > 1 for run in runs):
            self._fates.setdefault("Text continues on a further card", []).append(printable.name)
        elif any(len(design.pages) > 1 for design in designs):
            self._fates.setdefault("Text continues on the back", []).append(printable.name)
        elif any(design.text_size < TEXT for design in designs):
            self._fates.setdefault("Text is shrunk to fit", []).append(printable.name)
        return [card for run in runs for card in _marked(run)]


def _marked(run: Sequence[tuple[Face, Face | None]]) -> list[Card]:
    return [
        Card(*pair, f"{number}/{len(run)}" if len(run) > 1 else "")
        for number, pair in enumerate(run, 1)
    ]


def _hold_to_limit(cards: int) -> None:
    if cards > MAX_CARDS:
        raise InputError(f"{cards:,} cards is too many; one PDF holds at most {MAX_CARDS:,}")


def on_paper(
    typesetter: Typesetter, printables: Sequence[Printable], progress: Progress = no_progress
) -> Printed:
    pen = typesetter.pen("Creature cards", Grid(typesetter.options).page)
    return typesetter.printed(pen, print_deck(typesetter, pen, printables, progress))


def print_deck(
    typesetter: Typesetter, pen: Pen, printables: Sequence[Printable], progress: Progress
) -> str:
    """Gives a summary."""
    grid, deck = (
        Grid(typesetter.options),
        Deck(typesetter, printables, sub_progress(progress, 0, 0.3)),
    )
    grid.print(pen, deck.cards, sub_progress(progress, 0.3, 0.95))
    sheets = counted(ceil(len(deck.cards) / grid.per_page), "sheet")
    return " ".join([f"{counted(len(deck.cards), 'card')} on {sheets}.", *deck.notes()])


def face_by_face(
    typesetter: Typesetter, printables: Sequence[Printable], progress: Progress = no_progress
) -> Printed:
    """The same faces that go on paper, each on a page of its own size."""
    grid, deck = Grid(typesetter.options), Deck(typesetter, printables, progress)
    pen = typesetter.pen("Creature cards", grid.card)
    for card in deck.cards:
        for is_back, face in enumerate((card.front, card.back)):
            if face:
                with pen.new_page():
                    face(pen, Place(is_back=bool(is_back), mark=card.mark))
    return typesetter.printed(pen, " ".join(deck.notes()))
