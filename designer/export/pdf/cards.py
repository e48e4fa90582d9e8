"""Prints a deck of cards: on paper to cut out, or with a page for each face to look at."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from math import ceil

from designer.export.emblems import emblem_of
from designer.export.in_play import rules_in_play
from designer.export.options import MM
from designer.export.pdf.card_faces import DEFAULT_TEXT_SIZE, MARGIN, CardDesign, Face, Placement
from designer.export.pdf.card_grid import Card, CardGrid
from designer.export.pdf.pen import Pen, Printed
from designer.export.pdf.rule_cards import RuleCard
from designer.export.pdf.typesetter import Typesetter
from designer.export.printables import Printable
from designer.i18n import mark, number, shortened_list, tr, tr_plural
from designer.model.errors import InputError
from designer.model.limits import MAX_CARDS
from designer.model.progress import Progress, no_progress, sub_progress

_MAX_NAMED = 5


def on_paper(
    typesetter: Typesetter, printables: Sequence[Printable], progress: Progress = no_progress
) -> Printed:
    pen = typesetter.pen(tr("Creature cards"), CardGrid(typesetter.options).page)
    return typesetter.finish(pen, print_deck(typesetter, pen, printables, progress))


def print_deck(
    typesetter: Typesetter, pen: Pen, printables: Sequence[Printable], progress: Progress
) -> str:
    """Adds the sheets of cards to a PDF, and returns a summary of them."""
    grid = CardGrid(typesetter.options)
    deck = _Deck(typesetter, printables, sub_progress(progress, 0, 0.3))
    grid.print(pen, deck.cards, sub_progress(progress, 0.3, 0.95))
    count = len(deck.cards)
    sheets = tr_plural("{count} sheet", "{count} sheets", ceil(count / grid.per_page))
    summary = tr_plural(
        "{count} card on {paper}.", "{count} cards on {paper}.", count, paper=sheets
    )
    return " ".join([summary, *deck.notes()])


def face_by_face(
    typesetter: Typesetter, printables: Sequence[Printable], progress: Progress = no_progress
) -> Printed:
    """The same faces that go on paper, each on a page of its own size."""
    grid, deck = CardGrid(typesetter.options), _Deck(typesetter, printables, progress)
    pen = typesetter.pen(tr("Creature cards"), grid.card)
    for card in deck.cards:
        for is_back, face in ((False, card.front), (True, card.back)):
            if face:
                with pen.new_page():
                    face(pen, Placement(is_back=is_back, counter=card.counter))
    return typesetter.finish(pen, " ".join(deck.notes()))


class _Deck:
    def __init__(
        self, typesetter: Typesetter, printables: Sequence[Printable], progress: Progress
    ) -> None:
        self.typesetter, self.cards, options = typesetter, list[Card](), typesetter.options
        self._names_by_note = defaultdict[str, list[str]](list)
        rules = rules_in_play(each.combatant for each in printables) if options.in_play else []
        printables = [printable for printable in printables if printable.copies]
        if not printables:
            raise InputError(tr("there is nothing to print"))
        _check_limit(sum(printable.copies for printable in printables))
        for done, printable in enumerate(printables):
            progress(done / len(printables))
            for figure in (options.per_figure and printable.figures) or [""]:
                self.cards += self._cards(printable, figure) * printable.copies
                _check_limit(len(self.cards))
        for rule in rules:
            self.cards += _numbered([(face, None) for face in RuleCard(typesetter, rule).faces])

    def notes(self) -> list[str]:
        """Sentences that name the creatures whose text had to shrink or continue."""
        return [
            tr(note, names=shortened_list([*dict.fromkeys(names)], _MAX_NAMED))
            for note, names in self._names_by_note.items()
        ]

    def _cards(self, printable: Printable, figure: str) -> list[Card]:
        typesetter, options = self.typesetter, self.typesetter.options
        size = (options.card_mm[0] * MM, options.card_mm[1] * MM)
        picture, designs = typesetter.picture(printable, max(size) - 2 * MARGIN), []
        for block in printable.blocks(options.game):
            named = replace(block, name=figure or block.name, emblem=emblem_of(block))
            designs.append(CardDesign(typesetter.look(block.grade), named, picture, size))
        sets: list[list[tuple[Face, Face | None]]]  # the cards of each set are numbered together
        if options.backs == "none":
            sets = [[(face, None) for face in design.faces] for design in designs]
        else:
            faces = designs[0].faces
            fronts, backs = (faces, designs[1].faces) if designs[1:] else (faces[::2], faces[1::2])
            sets = [list(zip_longest(fronts, backs, fillvalue=designs[0].back))]
        notes = self._names_by_note
        if any(len(sides) > 1 for sides in sets):
            notes[mark("Text continues on a further card: {names}.")].append(printable.name)
        elif any(len(design.pages) > 1 for design in designs):
            notes[mark("Text continues on the back: {names}.")].append(printable.name)
        elif any(design.text_size < DEFAULT_TEXT_SIZE for design in designs):
            notes[mark("Text is shrunk to fit: {names}.")].append(printable.name)
        return [card for sides in sets for card in _numbered(sides)]


def _numbered(sides: Sequence[tuple[Face, Face | None]]) -> list[Card]:
    count = len(sides)
    return [Card(*pair, f"{n}/{count}" if count > 1 else "") for n, pair in enumerate(sides, 1)]


def _check_limit(cards: int) -> None:
    if cards > MAX_CARDS:
        message = mark("{count} cards is too many; one PDF holds at most {limit}")
        raise InputError(tr(message, count=number(cards), limit=number(MAX_CARDS)))
