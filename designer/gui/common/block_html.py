"""Stat blocks and tables as the HTML that Qt's text views understand."""

import html
from collections.abc import Iterable, Sequence

from designer.convert.report import Report
from designer.gui.common import style
from designer.gui.common.widgets import escaped, tooltip
from designer.i18n import mark, tr
from designer.model.derived import source_label
from designer.model.stat_block import Stat, StatBlock, joined

_SOURCES = {"book": mark("book rule"), "house": mark("house rule"), None: ""}
_STATUS_COLOURS = {"exact": "accent", "estimated": "muted", "pinned": "pin"}


def coloured(text: str, colour: str) -> str:
    """Plain text in one of the theme's colours, such as "muted"."""
    return f'<span style="color:{style.colours()[colour]}">{escaped(text)}</span>'


def heading(text: str) -> str:
    return f'<p style="margin-top:12px; margin-bottom:2px"><b>{coloured(text, "accent")}</b></p>'


def paragraph(inner: str) -> str:
    return f'<p style="margin:4px 0">{inner}</p>'


def banner(colour: str, title: str, below: str, aside: str) -> str:
    """A coloured band. The title is plain text; `below` and `aside` are HTML."""
    return (
        f'<table width="100%" cellspacing="0" cellpadding="7" bgcolor="{colour}"><tr>'
        f'<td style="color:white"><span style="font-size:x-large"><b>{escaped(title)}</b></span>'
        f'<br>{below}</td><td align="right" valign="middle" style="color:white">{aside}</td>'
        "</tr></table>"
    )


def table(
    rows: Iterable[Sequence[str]], head: Sequence[str] = (), marked: int | None = None
) -> str:
    """A striped table. The cells are HTML, and the row at index `marked` is highlighted."""
    colours = style.colours()
    lines = ["".join(f"<td>{coloured(title, 'muted')}</td>" for title in head)]
    for index, cells in enumerate(rows):
        background = f' bgcolor="{colours["line" if index == marked else "tile"]}"'
        shade = background if index % 2 == 0 or index == marked else ""
        lines.append("".join(f"<td{shade}>{cell}</td>" for cell in cells))
    return (
        '<table width="99.5%" cellspacing="0" cellpadding="3">'
        + "".join(f"<tr>{line}</tr>" for line in lines if line)
        + "</table>"
    )


def stat_block(block: StatBlock) -> str:
    colours, band = style.colours(), style.GRADES[block.grade]
    attacks = (
        (
            f"<b>{escaped(line.name)}</b> {coloured(line.note, 'muted')}",
            _number(line.test),
            _number(line.damage),
        )
        for line in block.attacks
    )
    prose = (
        paragraph(f"<b>{coloured(passage.run_in, 'accent')}</b> {escaped(passage.text)}")
        for passage in block.prose
    )
    rank = f"<nobr>{_number(block.rank, pin_colour='white')}</nobr>"
    head = tr("Attack"), block.roll_heading, tr("Damage")
    return "".join(
        [
            banner(band, block.name, escaped(block.subtitle or block.game), rank),
            _cells(block.tiles, "xx-large", colours["tile"]),
            _cells(block.stats, "large"),
            _cells(block.details, "medium"),
            table(attacks, head) if block.attacks else "",
            *prose,
            f"<p>{coloured(block.description, 'muted')}</p>" if block.description else "",
        ]
    )


def workings(block: StatBlock) -> str:
    """A table of how each number in a stat block was worked out."""
    rows = (
        (
            escaped(entry.label),
            f"<b>{escaped(entry.value)}</b>",
            escaped(entry.working),
            coloured(source_label(entry.source) if entry.source else "", "muted"),
        )
        for entry in block.workings()
    )
    return heading(tr("The working, and whose rule it is")) + table(_without_wrapping(rows, 1, 3))


def conversion_report(report: Report) -> str:
    rows = (
        (
            coloured(line.status_label, _STATUS_COLOURS.get(line.status, "warning")),
            f"{escaped(line.label)} <b>{escaped(line.value)}</b>",
            escaped(line.working),
        )
        for line in report.lines
    )
    return heading(tr("Conversion report (all house rules)")) + table(_without_wrapping(rows, 0))


def _without_wrapping(rows: Iterable[Sequence[str]], *columns: int) -> Iterable[Sequence[str]]:
    return (
        [f"<nobr>{cell}</nobr>" if n in columns else cell for n, cell in enumerate(row)]
        for row in rows
    )


def _number(entry: Stat, size: str = "medium", pin_colour: str = "") -> str:
    """A value in bold, with its working as a tooltip."""
    working = joined(entry.working, tr(_SOURCES[entry.source]), by="\n")
    colour = f"; color:{pin_colour or style.colours()['pin']}" if entry.pinned else ""
    pinned = escaped(tr("pinned"))
    pin = f'<span style="font-size:small"> {pinned}</span>' if entry.pinned else ""
    return (
        f'<span title="{html.escape(tooltip(working))}" style="font-size:{size}{colour}">'
        f"<b>{escaped(entry.value)}</b>{pin}</span>"
    )


def _cells(entries: Sequence[Stat], size: str, background: str = "") -> str:
    if not entries:
        return ""
    opening = f'<td align="center" width="{100 // len(entries)}%"' + (
        f' bgcolor="{background}"' if background else ""
    )
    cells = (f"{opening}>{coloured(e.label, 'muted')}<br>{_number(e, size)}</td>" for e in entries)
    spacing = 'cellspacing="4" cellpadding="3"' if background else 'cellspacing="0" cellpadding="2"'
    return f'<table width="100%" {spacing}><tr>{"".join(cells)}</tr></table>'
