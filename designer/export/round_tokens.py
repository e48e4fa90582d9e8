"""Makes round tokens for virtual tabletops, as PNGs with clear corners."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from PIL import Image, ImageDraw

from designer.export.emblems import emblem_of
from designer.export.pdf import raster
from designer.export.pdf.figure_looks import FigureLook, looks_of_figures
from designer.export.pdf.maps import INCH
from designer.export.pdf.typesetter import Typesetter
from designer.export.printables import Printable
from designer.games.registry import game_of
from designer.i18n import tr
from designer.model.errors import InputError

PIXELS_PER_CELL = 280
_RIM = 0.06  # of a token's width
_SMOOTHING = 4  # the edge is drawn this many times larger, and scaled down


def round_tokens(
    typesetter: Typesetter, printables: Sequence[Printable]
) -> Iterator[tuple[str, bytes]]:
    """A name and a PNG for each creature and hero. One token serves a creature at every level."""
    unique = list({(each.name, each.portrait): each for each in printables}.values())
    if not unique:
        raise InputError(tr("there is nothing to export"))
    for printable, figure in zip(unique, looks_of_figures(typesetter, unique), strict=True):
        yield printable.name, _token(typesetter, printable, figure)


def _token(typesetter: Typesetter, printable: Printable, figure: FigureLook) -> bytes:
    side = PIXELS_PER_CELL * game_of(printable.combatant).span(printable.combatant)
    pen, look, rim = typesetter.pen(printable.name, (side, side)), figure.look, side * _RIM
    with pen.new_page():
        pen.box((0, 0, side, side), look.shade(0.14))
        if picture := typesetter.picture(printable, side):
            width = side * max(1, picture.aspect)  # so that a wide portrait fills the disc too
            pen.picture(picture, ((side - width) / 2, 0, width, side), min_shown=0.01)
        else:
            pen.icon(emblem_of(printable.blocks()[0]), side / 2, side / 2, side * 0.58, look.accent)
        pen.box((0, 0, side, side), None, look.accent, side / 2, 2 * rim)
    image, stream = next(raster.pages(pen.finish(), INCH)), BytesIO()
    disc = Image.new("L", (side * _SMOOTHING,) * 2)
    ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
    image.putalpha(disc.reduce(_SMOOTHING))
    image.save(stream, "PNG")
    return stream.getvalue()
