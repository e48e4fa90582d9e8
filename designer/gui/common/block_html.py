"""Stat blocks and tables as the HTML that Qt's text views understand."""

import html
from collections.abc import Iterable, Sequence

from designer.convert.report import Report
from designer.gui.common import style
from designer.gui.common.widgets import escaped, tooltip
from designer.model.stat_block import Stat, StatBlock, joined

SOURCES = {"book": "book rule", "house": "house rule", None: ""}


def coloured(text: str, colour: str) -> str:
    return f'<span style="color:{style.colours()[colour]}">{escaped(text)}</span>'


def heading(text: str) -> str:
    return f'<p style="margin-top:12px; margin-bottom:2px"><b>{coloured(text, "accent")}</b></p>'


def paragraph(inner: str) -> str:
    return f'<p style="margin:4px 0">{inner}</p>'


def banner(colour: str, title: str, below: str, aside: str) -> str:
    return (
        f'<table width="100%" cellspacing="0" cellpadding="7" bgcolor="{colour}"><tr>'
        f'<td style="color:white"><span style="font-size:x-large"><b>{escaped(title)}</b></span>'
        f'<br>{below}</td><td align="right" valign="middle" style="color:white">{aside}</td>'
        "</tr></table>"
    )


def table(
    rows: Iterable[Sequence[str]], head: Sequence[str] = (), marked: int | None = None
) -> str:
    """Of cells that are already HTML."""
    colours, lines = (
        style.colours(),
        ["".join(f"<td>{coloured(title, 'muted')}</td>" for title in head)],
    )
    for number, cells in enumerate(rows):
        ground = f' bgcolor="{colours["line" if number == marked else "tile"]}"'
        shaded = ground * (number % 2 == 0 or number == marked)
        lines.append("".join(f"<td{shaded}>{cell}</td>" for cell in cells))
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
    rank = f"<nobr>{_number(block.rank, pin='white')}</nobr>"
    return "".join(
        [
            banner(band, block.name, escaped(block.subtitle or block.game), rank),
            _cells(block.tiles, "xx-large", colours["tile"]),
            _cells(block.stats, "large"),
            _cells(block.details, "medium"),
            table(attacks, ("Attack", block.roll_heading, "Damage")) * bool(block.attacks),
            *prose,
            f"<p>{coloured(block.description, 'muted')}</p>" if block.description else "",
        ]
    )


def workings(block: StatBlock) -> str:
    rows = (
        (
            escaped(entry.label),
            f"<b>{escaped(entry.value)}</b>",
            escaped(entry.working),
            coloured(entry.source or "", "muted"),
        )
        for entry in block.workings()
    )
    return heading("The working, and whose rule it is") + table(_unbroken(rows, 1, 3))


def conversion_report(report: Report) -> str:
    colours = {"exact": "accent", "estimated": "muted", "pinned": "pin", "dropped": "warning"}
    rows = (
        (
            coloured(line.status, colours[line.status]),
            f"{escaped(line.label)} <b>{escaped(line.value)}</b>",
            escaped(line.working),
        )
        for line in report.lines
    )
    return heading("Conversion report (all house rules)") + table(_unbroken(rows, 0))


def _unbroken(rows: Iterable[Sequence[str]], *columns: int) -> Iterable[Sequence[str]]:
    return (
        [f"<nobr>{cell}</nobr>" if n in columns else cell for n, cell in enumerate(row)]
        for row in rows
    )


def _number(entry: Stat, size: str = "medium", pin: str = "") -> str:
    working = joined(entry.working, SOURCES[entry.source], by="\n")
    colour = f"; color:{pin or style.colours()['pin']}" if entry.pinned else ""
    mark = '<span style="font-size:small"> pinned</span>' if entry.pinned else ""
    return (
        f'<span title="{html.escape(tooltip(working))}" style="font-size:{size}{colour}">'
        f"<b>{escaped(entry.value)}</b>{mark}</span>"
    )


def _cells(entries: Sequence[Stat], size: str, ground: str = "") -> str:
    if not entries:
        return ""
    opening = f'<td align="center" width="{100 // len(entries)}%"' + (
        f' bgcolor="{ground}"' if ground else ""
    )
    cells = (f"{opening}>{coloured(e.label, 'muted')}<br>{_number(e, size)}</td>" for e in entries)
    spacing = 'cellspacing="4" cellpadding="3"' if ground else 'cellspacing="0" cellpadding="2"'
    return f'<table width="100%" {spacing}><tr>{"".join(cells)}</tr></table>'
