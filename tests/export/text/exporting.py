"""Creatures that are hard for the text formats, and helpers to read their exports back."""

import html
import re

from markdown_it import MarkdownIt

from designer.export import formats
from designer.export.options import PrintOptions
from designer.export.printables import printables_in
from designer.model import shipped
from designer.storage import records
from designer.storage.lookup import Library, record_files
from tests.export.reading import printables
from tests.makers import monster

SHIPPED = [
    printable
    for stored in map(records.load, record_files(shipped.BESTIARY))
    if stored.record.type in ("creature", "party")
    for printable in printables_in(Library(shipped.BESTIARY), stored)
]
ODD = 'Hit: 5 <b> & "x" | #1 *a* _b_ [c](d) [[e]] `f` {{g}} h::i $[j] \\page ```'
CREATURE = monster(
    "=1+1 <i>", abilities=[{"name": "No", "text": ODD}], description=f"{ODD}\n}}}}\n# two"
)


def exported(name, *creatures, **options):
    return formats.export(
        name, printables(*creatures or [CREATURE]), PrintOptions(**options), shipped.EXPORTS
    ).data


def as_read(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup))


def rendered(markdown):
    return as_read(MarkdownIt("commonmark").enable("table").render(markdown))


def words(count):
    return " ".join(f"w{number}x" for number in range(count))


def talker(*texts, name="Talker", **values):
    abilities = [{"name": f"Talk {number}", "text": text} for number, text in enumerate(texts)]
    return monster(name, abilities=abilities, **values)
