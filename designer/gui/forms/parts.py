"""The parts of a form that come and go: lists of items, optional groups and folded extras."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QCheckBox, QMenu, QToolButton, QWidget

from designer.gui.common import dialogs, focus, style, widgets
from designer.gui.common.widgets import STRETCH, LayoutItem
from designer.gui.forms.binder import Binder, change_of, object_name
from designer.i18n import tr
from designer.model.base import Model, spec_at, with_values
from designer.model.errors import FieldPath

MakeWidgets = Callable[[], Iterable[QWidget]]
# Lists the ready-made items of a menu: each one's submenu (which may be empty), text and value.
ReadyItems = Callable[[], Iterable[tuple[str, str, Any]]]


class DynamicSection(QWidget):
    """A section of a form whose widgets are made afresh whenever the value of `shape` changes."""

    def __init__(self, binder: Binder, shape: Callable[[], object], make: MakeWidgets) -> None:
        super().__init__()
        self.binder, self._shape, self._make = binder, shape, make
        self._built_for: object = self  # no shape yet
        self._column = widgets.column()
        self.setLayout(self._column)
        binder.watch(self, self._rebuild)

    def _rebuild(self) -> None:
        if (shape := self._shape()) == self._built_for:
            return
        is_first, self._built_for = self._built_for is self, shape
        focused = self._take_focus()
        self.binder.forget(self)
        widgets.clear_layout(self._column)
        for widget in self._make():
            self._column.addWidget(widget)
            if not is_first:
                widget.show()
        widgets.show_if(self, self._column.count() > 0)
        if focused is not None and (stops := list(focus.tab_stops(self._column))):
            stops[min(focused, len(stops) - 1)].setFocus()

    def _take_focus(self) -> int | None:
        """Takes the focus from a widget inside, and returns that widget's index as a tab stop.

        Hiding the widget with the focus would send the focus to the start of the window.
        """
        focused = QApplication.focusWidget()
        if not (focused and self.isAncestorOf(focused)):
            return None
        index = next((n for n, w in enumerate(focus.tab_stops(self._column)) if w is focused), 0)
        self.setFocus()
        return index


def shown_if(binder: Binder, condition: Callable[[], object], make: MakeWidgets) -> DynamicSection:
    """A section that exists only while a condition is true."""
    return DynamicSection(binder, lambda: bool(condition()), lambda: make() if condition() else ())


def optional_group(binder: Binder, path: FieldPath, label: str, keys: str) -> QWidget:
    """A check box that adds or removes a group of fields, such as an attack's poison."""
    box = QCheckBox(label)
    box.setObjectName(object_name(*path))
    box.clicked.connect(lambda on: binder.write(path, {} if on else None, change_of(label)))
    binder.watch(box, lambda: box.setChecked(binder.read(path) is not None))
    fields = shown_if(binder, lambda: binder.read(path), lambda: [binder.line(path, keys)])
    return widgets.container(widgets.column(box, fields))


class FoldButton(QToolButton):
    """The arrow and text that open and close a folded section."""

    def __init__(self, binder: Binder, label: str, is_open: bool = False) -> None:
        super().__init__(autoRaise=True)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setText(label)
        self.setAccessibleName(label)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.set_open(is_open)
        self.clicked.connect(lambda: self.set_open(not self.is_open))
        self.clicked.connect(lambda: binder.refresh())

    def set_open(self, is_open: bool) -> None:
        self.is_open = is_open
        self.setIcon(style.icon("chevron-down" if is_open else "chevron-right"))


def collapsible(
    binder: Binder,
    label: str,
    make: MakeWidgets,
    unfolded: bool = False,
    hides: Sequence[FieldPath] = (),
    summary: Callable[[], str] = str,
) -> QWidget:
    """A folded section, for fields that are seldom needed. They are not made until it is opened.

    While it is closed, it shows its `summary`, and any warnings about the fields in `hides`.
    """
    fold = FoldButton(binder, label, unfolded)
    body = shown_if(binder, lambda: fold.is_open, make)
    warnings = binder.warning_label(lambda: () if fold.is_open else map(binder.warning_at, hides))
    inside = binder.live_label("muted", lambda: "" if fold.is_open else summary())
    inside.setWordWrap(False)
    top = widgets.row(fold, STRETCH, inside)
    return widgets.container(widgets.column(top, warnings, body, spacing=2))


class ItemList(QWidget):
    """Edits a list of models, such as attacks. Each is in a box, whose lines `make` gives."""

    def __init__(
        self,
        binder: Binder,
        path: FieldPath,
        noun: str,
        make: Callable[[FieldPath], Sequence[LayoutItem]],
        blank: Callable[[], Any],  # the item to add, or None if the user thinks better of it
        ready: tuple[str, ReadyItems] | None = None,
        extra_buttons: Sequence[QWidget] = (),
    ) -> None:
        super().__init__()
        self.binder, self.path, self._noun, self._make = binder, path, noun, make
        self._boxes: list[QWidget] = []
        add_text = tr("Add {item}", item=noun)
        self._add = widgets.button(add_text, lambda: self.append(blank()), "plus")
        menus = (
            [widgets.menu_button(ready[0], partial(self._list_ready, ready[1]))] if ready else []
        )
        boxes = DynamicSection(binder, lambda: len(self._items()), self._make_boxes)
        warning = binder.warning_label(lambda: [binder.warning_at(path)])
        buttons = widgets.row(self._add, *menus, *extra_buttons, STRETCH)
        self.setLayout(widgets.column(boxes, warning, buttons))
        self.setToolTip(widgets.tooltip(spec_at(binder.model, path).hint))

    def append(self, item: Any) -> None:
        if item is None:
            return
        count = len(self._items())
        self._write([*self._items(), item], tr("new {item}", item=self._noun))
        if len(self._boxes) > count:
            first = next(focus.tab_stops(self._boxes[-1]))
            first.setFocus(Qt.FocusReason.TabFocusReason)
            # The form cannot scroll to the new box until it has been laid out.
            QTimer.singleShot(0, first, lambda: widgets.scroll_to(first))

    def index_of(self, widget: QWidget) -> int | None:
        """The index of the item whose box holds a widget."""
        return next((at for at, box in enumerate(self._boxes) if box.isAncestorOf(widget)), None)

    def _items(self) -> list[Any]:
        return list(self.binder.read(self.path) or ())

    def _write(self, items: list[Any], undo_name: str) -> None:
        with dialogs.showing_errors(self):
            self.binder.write(self.path, items, undo_name)

    def _list_ready(self, ready: ReadyItems, menu: QMenu) -> None:
        menus = {"": menu}
        for group, text, item in ready():
            menus[group] = menus.get(group) or menu.addMenu(group)
            widgets.menu_item(menus[group], text, partial(self.append, item))

    def _make_boxes(self) -> list[QWidget]:
        self._boxes = []
        for index in range(len(self._items())):
            first, *rest = self._make((*self.path, index))
            name = tr("Remove, copy or move {item} {number}", item=self._noun, number=index + 1)
            menu = widgets.tool_button("dots-vertical", name)
            widgets.attach_menu(menu, partial(self._list_actions, index))
            top = widgets.row(first)
            top.addWidget(menu, 0, Qt.AlignmentFlag.AlignTop)
            lines = widgets.column(top, *rest, margin=8, spacing=4)
            self._boxes.append(widgets.container(lines, "item"))
        return self._boxes

    def _list_actions(self, index: int, menu: QMenu) -> None:
        def rearrange(items: list[Any], undo_name: str) -> None:
            self._add.setFocus()
            self._write(items, undo_name)

        def add(text: str, undo_name: str, items: list[Any]) -> None:
            widgets.menu_item(menu, text, partial(rearrange, items, undo_name))

        items, noun = self._items(), self._noun
        before, item, after = items[:index], items[index], items[index + 1 :]
        add(tr("Remove"), tr("remove {item}", item=noun), [*before, *after])
        add(tr("Duplicate"), tr("duplicate {item}", item=noun), [*before, item, item, *after])
        if before:
            moved = [*before[:-1], item, before[-1], *after]
            add(tr("Move up"), tr("move up {item}", item=noun), moved)
        if after:
            moved = [*before, after[0], item, *after[1:]]
            add(tr("Move down"), tr("move down {item}", item=noun), moved)


def attack_list(
    binder: Binder,
    at: FieldPath,
    make: Callable[[Binder, FieldPath], Sequence[LayoutItem]],
    blank: dict[str, Any],
    ready: tuple[str, ReadyItems] | None = None,
) -> ItemList:
    """The attacks of a creature or hero of either game. `blank` holds a new attack's numbers."""
    path, new = (*at, "attacks"), {"name": tr("Attack")} | blank
    return ItemList(binder, path, tr("attack"), partial(make, binder), lambda: new, ready)


def hero_list(
    binder: Binder,
    make: Callable[[Binder, FieldPath], Sequence[LayoutItem]],
    blank: Callable[[], Model],
    templates: ReadyItems,
    button: QWidget,
) -> ItemList:
    """The heroes of a party of either game. A new one is `blank` with a numbered name."""

    def new() -> Model:
        number = len(binder.read(("heroes",))) + 1
        return with_values(blank(), name=tr("Hero {number}", number=number))

    ready = tr("From a template"), templates
    return ItemList(binder, ("heroes",), tr("hero"), partial(make, binder), new, ready, [button])
