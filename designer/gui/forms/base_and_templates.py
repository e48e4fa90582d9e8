"""The top of a creature's form: the base that it is a variant of, and its templates."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton, QWidget

from designer.games.registry import GAMES
from designer.games.variants import Variant
from designer.gui.common import dialogs, widgets
from designer.gui.common.widgets import Label
from designer.gui.forms.binder import Binder
from designer.gui.forms.document import Document
from designer.gui.forms.parts import DynamicSection
from designer.i18n import mark, tr
from designer.model.base import spec_at
from designer.model.errors import FieldPath
from designer.model.labels import as_sentence
from designer.model.record import TemplateName

_BUTTONS_IN_A_ROW = 4
# Fields in these groups have labels, such as “Name”, that are not clear alone.
_GROUP_LABELS = {"sage": mark("Pinned {field}"), "armour": mark("Armour {field}")}


def template_button(binder: Binder) -> QPushButton:
    def fill(menu: QMenu) -> None:
        for name in TemplateName:
            text, toggle = f"{name.label}\t{_summary(binder, name)}", partial(_toggle, binder, name)
            widgets.menu_item(menu, text, toggle, checked=name in binder.read(("templates",)))

    return widgets.menu_button(tr("Templates"), fill)


def applied_templates(binder: Binder) -> QWidget:
    """A line for each template that the creature has, with a button to take it off."""

    def lines() -> Iterator[QWidget]:
        for name in binder.read(("templates",)):
            message = mark("{summary}. The stat block counts it in; the form does not.")
            summary = Label(tr(message, summary=_summary(binder, name)), "muted", True)
            hint = tr("Take off {template}", template=name.label)
            remove = widgets.tool_button("close", hint, partial(_toggle, binder, name))
            line = widgets.row(Label(name.label, "strong"), summary, remove, margin=4)
            line.setStretch(1, 1)
            yield widgets.container(line, "item")

    return DynamicSection(binder, lambda: binder.read(("templates",)), lines)


def base_panel(binder: Binder, document: Document, open_file: Callable[[Path], object]) -> QWidget:
    """Names a variant's base, and has a button to reset each field that the variant overrides."""

    def own_paths() -> list[FieldPath] | None:
        return document.record.own_paths() if isinstance(document.record, Variant) else None

    def reset(path: FieldPath, label: str) -> None:
        with dialogs.showing_errors(panel):
            panel.focusNextChild()
            document.inherit(path, tr("reset of {field}", field=label))

    def open_base() -> None:
        assert isinstance(document.record, Variant)
        with dialogs.showing_errors(panel):
            reference = document.record.based_on.reference
            open_file(document.library.creature_file(reference, document.folder, ())[0])

    def based_on() -> str:
        if own_paths():
            message = mark(
                "Based on {base}, and follows it. These are its own; click one to reset it:"
            )
        else:
            message = mark("Based on {base}, and follows it. What you change is its own.")
        return tr(message, base=document.base.name if document.base else "")

    def lines() -> Iterator[QWidget]:
        if (paths := own_paths()) is None:
            return
        buttons = QGridLayout()
        buttons.setSpacing(4)
        buttons.setColumnStretch(_BUTTONS_IN_A_ROW, 1)
        buttons.addWidget(widgets.button(tr("Open the base"), open_base), 0, 0)
        for position, path in enumerate(paths, 1):
            label = _field_label(binder, path)
            hint = tr("Follow the base in {field} again.", field=label)
            button = widgets.button(label, partial(reset, path, label), "restore", hint)
            button.setAccessibleName(tr("Reset {field}", field=label))
            buttons.addWidget(button, *divmod(position, _BUTTONS_IN_A_ROW))
        broken = binder.warning_label(
            lambda: (as_sentence(p.message) for p in document.broken_links)
        )
        box = widgets.column(binder.live_label("", based_on), broken, buttons, margin=6)
        yield widgets.container(box, "item")

    panel = DynamicSection(binder, own_paths, lines)
    return panel


def _summary(binder: Binder, name: TemplateName) -> str:
    return GAMES[binder.read(("system",))].templates[name].summary


def _toggle(binder: Binder, name: TemplateName) -> None:
    applied = binder.read(("templates",))
    names = [other for other in applied if other != name] if name in applied else [*applied, name]
    binder.write(("templates",), names, tr("change of the {template} template", template=name.word))


def _field_label(binder: Binder, path: FieldPath) -> str:
    label, message = spec_at(binder.model, path).label, _GROUP_LABELS.get(str(path[0]))
    return tr(message, field=label.lower()) if message else label
