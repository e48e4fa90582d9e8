"""The top of a creature's form: its base and its templates, each of which can be undone."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton, QWidget

from designer.games.catalogue import GAMES
from designer.games.variants import Variant
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import Label
from designer.gui.forms.binder import Binder
from designer.gui.forms.document import Document
from designer.gui.forms.parts import DynamicSection
from designer.model.base import spec_at
from designer.model.errors import FieldPath
from designer.model.labels import as_sentence

_ACROSS = 4


def template_button(binder: Binder) -> QPushButton:
    def fill(menu: QMenu) -> None:
        for name, template in GAMES[binder.read(("system",))].templates.items():
            widgets.menu_item(
                menu, f"{name.title()}\t{template.summary}", partial(_toggle, binder, name)
            )
            menu.actions()[-1].setCheckable(True)
            menu.actions()[-1].setChecked(name in binder.read(("templates",)))

    button = QPushButton("Templates")
    widgets.attach_menu(button, fill)
    return button


def templates(binder: Binder) -> QWidget:
    def lines() -> Iterator[QWidget]:
        for name in binder.read(("templates",)):
            summary = GAMES[binder.read(("system",))].templates[name].summary
            told = Label(
                f"{summary}. The stat block counts it in; the form does not.", "muted", True
            )
            off = widgets.tool_button(
                "close", f"Take off {name.title()}", partial(_toggle, binder, name)
            )
            line = widgets.row(Label(name.title(), "strong"), told, off, margin=4)
            line.setStretch(1, 1)
            yield widgets.container(line, "item")

    return DynamicSection(binder, lambda: binder.read(("templates",)), lines)


def inheritance(binder: Binder, document: Document, open_file: Callable[[Path], object]) -> QWidget:
    def own_paths() -> list[FieldPath] | None:
        return document.record.own_paths() if isinstance(document.record, Variant) else None

    def reset(path: FieldPath, label: str) -> None:
        with dialogs.showing_errors(panel):
            panel.focusNextChild()
            document.inherit(path, f"reset of {label}")

    def open_base() -> None:
        assert isinstance(document.record, Variant)
        with dialogs.showing_errors(panel):
            reference = document.record.based_on.reference
            open_file(document.library.creature_file(reference, document.folder, ())[0])

    def lines() -> Iterator[QWidget]:
        if (paths := own_paths()) is None:
            return
        based_on, problem = Label(wraps=True), Label(role="warning", wraps=True)
        own = (
            "These are its own; click one to reset it:" if paths else "What you change is its own."
        )

        def follow() -> None:
            name = document.base.name if document.base else ""
            based_on.setText(f"Based on {name}, and follows it. {own}")
            problem.show_text(
                "\n".join(f"⚠ {as_sentence(p.message)}" for p in document.broken_links)
            )

        binder.watch(based_on, follow)
        labels = ((path, _label(binder, path)) for path in paths)
        resets = _buttons((label, partial(reset, path, label)) for path, label in labels)
        resets.addWidget(widgets.button("Open the base", open_base), 0, 0)
        yield widgets.container(widgets.column(based_on, problem, resets, margin=6), "item")

    panel = DynamicSection(binder, own_paths, lines)
    return panel


def _toggle(binder: Binder, name: str) -> None:
    held = binder.read(("templates",))
    names = [each for each in held if each != name] if name in held else [*held, name]
    binder.write(("templates",), names, f"change of the {name} template", False)


def _label(binder: Binder, path: FieldPath) -> str:
    label = spec_at(binder.model, path).label
    group = {"sage": "Pinned", "armour": "Armour"}.get(str(path[0]))
    return f"{group} {label.lower()}" if group else label


def _buttons(acts: Iterable[tuple[str, Callable[[], object]]]) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(4)
    for number, (label, act) in enumerate(acts, 1):
        button = widgets.button(label, act, "restore", f"Follow the base in {label} again.")
        button.setAccessibleName(f"Reset {label}")
        grid.addWidget(button, *divmod(number, _ACROSS))
    grid.setColumnStretch(_ACROSS, 1)
    return grid
