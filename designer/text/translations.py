"""Brings the translations up to date: `python -m designer.text.translations [NEW_LANGUAGE]`.

It adds new phrases to each `.po` file, drops old ones, and compiles the `.mo` files that the app
reads. It then lists whatever is left to translate.
"""

import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message, mofile, pofile
from babel.messages.extract import extract

import designer
from designer import i18n
from designer.convert.dnd5e.effects import RIDER_NAMES
from designer.convert.dnd5e.readers.labels import PRINTED, TYPES
from designer.convert.dnd5e.spells import SPELL_NAMES
from designer.games.conditions import is_own, rule_of
from designer.games.d20.callings import CALLINGS, hero_of
from designer.games.sage import gear, lists
from designer.model import shipped
from designer.model.base import Model
from designer.model.translating import with_texts
from designer.storage import catalogues, records
from designer.storage.lookup import catalogue_files, record_files
from designer.storage.yaml.parsing import parse

MESSAGE_ARGUMENTS = {"tr": (1,), "mark": (1,), "tr_plural": (1, 2)}
# The names that converting gives to the attacks and abilities that it makes.
_CONVERTED_NAMES = (
    *("Also", "Attack", "Close combat", "Drain", "Hold"),
    *("Poison", "Regeneration", "Multiattack", "Spellcasting", "Traits"),
)
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|%(?:\(\w+\))?[sr]")
Phrase = str | tuple[str, ...]  # a message, or its singular and plural


def templates() -> dict[str, Catalog]:
    """Every phrase that needs translating, by the name of its file. Each says where it is from."""
    made = {i18n.MESSAGES: Catalog(), i18n.BESTIARY: Catalog()}
    for name, phrases in ((i18n.MESSAGES, _messages()), (i18n.BESTIARY, _bestiary_texts())):
        for phrase, place in phrases:
            if phrase and not made[name].get(phrase if isinstance(phrase, str) else phrase[0]):
                made[name].add(phrase, locations=[(place, 0)])
    return made


def read(code: str, name: str) -> Catalog:
    path = i18n.FOLDER / code / f"{name}.po"
    if not path.exists():
        people = "the Creature Designer contributors"
        return Catalog(
            code,
            project="Creature Designer",
            version="1",
            fuzzy=False,
            header_comment="",
            msgid_bugs_address="",
            last_translator=people,
            language_team=people,
        )
    return pofile.read_po(BytesIO(path.read_bytes()), code)


def compiled(catalogue: Catalog) -> bytes:
    mofile.write_mo(stream := BytesIO(), catalogue)
    return stream.getvalue()


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """A line for each phrase that has no translation, or whose placeholders differ."""
    for wanted in (message for message in template if message.id):
        found = catalogue.get(_forms(wanted.id)[0])
        texts = _forms(found.string or "") if found and found.id == wanted.id else ("",)
        if not all(texts):
            yield f"no translation: {wanted.id!r}"
        elif not _has_its_placeholders(wanted, texts):
            yield f"other placeholders: {wanted.id!r}"


def update(code: str) -> Iterator[str]:
    for name, template in templates().items():
        catalogue, path = read(code, name), i18n.FOLDER / code / f"{name}.po"
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            pofile.write_po(file, catalogue, 100, ignore_obsolete=True, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(read(code, name)))
        yield from (f"{code}/{path.name}: {fault}" for fault in faults(catalogue, template))


def _has_its_placeholders(message: Message, texts: tuple[str, ...]) -> bool:
    """A singular may do without the count, as in “a foe”."""
    wanted = {found for form in _forms(message.id) for found in _PLACEHOLDER.findall(form)}
    first, *others = (set(_PLACEHOLDER.findall(text)) for text in texts)
    return first | ({"{count}"} & wanted if others else set()) == wanted and all(
        each == wanted for each in others
    )


def _forms(phrase: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (phrase,) if isinstance(phrase, str) else tuple(phrase)


def _messages() -> Iterator[tuple[Phrase, str]]:
    package = Path(designer.__file__).parent
    for path in sorted(package.rglob("*.py")):
        for _, phrase, *_ in extract("python", BytesIO(path.read_bytes()), MESSAGE_ARGUMENTS):
            yield phrase, path.relative_to(package.parent).as_posix()


def _bestiary_texts() -> Iterator[tuple[Phrase, str]]:
    models: list[tuple[Model, Path]] = [
        *((records.load_as_written(path).record, path) for path in record_files(shipped.BESTIARY)),
        *((catalogues.load_theme(path), path) for path in catalogue_files(shipped.BESTIARY)),
    ]
    for model, path in models:
        place = path.relative_to(shipped.BESTIARY.parent).as_posix()
        yield from ((text, place) for text in (*_texts_in(model), *_words_in(model)))
    weapons = [gear.weapon(name, 1) for name in gear.WEAPONS]
    for made in (*(hero_of(calling, 20) for calling in CALLINGS), *weapons, *gear.armours()):
        yield from ((text, "designer/games") for text in _texts_in(made))
    book = (*lists.SUMMARIES, *lists.TRAITS.values(), *(weapon.weapon_class for weapon in weapons))
    yield from ((str(name), "designer/games/sage") for name in book)
    yield from (
        (name, "designer/convert")
        for name in (*_CONVERTED_NAMES, *RIDER_NAMES, *SPELL_NAMES, *PRINTED, *TYPES.split("|"))
    )
    sizes = parse((shipped.EXPORTS / "sizes.yaml").read_text("utf-8")).value["sizes"]
    themes = (
        path.stem.capitalize() for path in sorted((shipped.EXPORTS / "themes").glob("*.yaml"))
    )
    yield from ((name, "exports") for name in (*themes, *(size["name"].title() for size in sizes)))


def _texts_in(model: Model) -> list[str]:
    texts: list[str] = []

    def note(text: str) -> str:
        texts.append(text)
        return text

    with_texts(model, note)
    return texts


def _words_in(model: Model) -> Iterator[str]:
    """The words that a record keeps in English, and that are translated where they are shown."""
    for part in (model, *getattr(model, "bodies", ())):
        for key in ("family", "theme", "tags", "habitats", "words"):
            value = getattr(part, key, ())
            yield from [value] if isinstance(value, str) else value
    yield getattr(model, "name", "") if model.model_dump().get("type") == "catalogue" else ""
    for ability in getattr(model, "abilities", ()):
        yield from (rule_of(each).label for each in ability.conditions_given if is_own(each))


if __name__ == "__main__":
    for code in dict.fromkeys([*i18n.language_codes()[1:], *sys.argv[1:]]):
        for line in update(code):
            print(line)
