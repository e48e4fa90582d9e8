"""The formats that `export` and the Export menu offer. The menu loads no writer to list them."""

from designer.i18n import mark

# Each format's title and file suffix, by its name.
FORMATS = {
    "text": (mark("Plain text"), ".txt"),
    "markdown": (mark("Markdown"), ".md"),
    "json": (mark("JSON"), ".json"),
    "png": (mark("Card image"), ".png"),
    "homebrewery": (mark("Homebrewery"), ".md"),
    "statblocks": (mark("Fantasy Statblocks (Obsidian)"), ".md"),
    "rpg-cards": (mark("RPG Cards"), ".json"),
    "csv": (mark("Spreadsheet (CSV)"), ".csv"),
    "booklet": (mark("Bestiary booklet"), ".pdf"),
    "standees": (mark("Standees"), ".pdf"),
}
