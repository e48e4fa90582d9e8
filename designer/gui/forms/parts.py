"""Parts of a form that come and go: lists of items, optional parts, and folded extras."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QCheckBox, QMenu, QPushButton, QToolButton, QWidget

from designer.gui.common import dialogs, focus, style, widgets
from designer.gui.common.widgets import STRETCH, Label, LayoutItem
from designer.gui.forms.binder import Binder
from designer.model.base import spec_at
from designer.model.errors import FieldPath

Offers = Callable[[], Iterable[tuple[str, Any]]]


class DynamicSection(QWidget):
    """Made afresh whenever its `shape` changes."""

    def __init__(
        self, binder: Binder, shape: Callable[[], object], make: Callable[[], Iterable[QWidget]]
    ) -> None:
        super().__init__()
        self.binder, self._shape, self._make = binder, shape, make
        self._made: object = self
        self._column = widgets.column()
        self.setLayout(self._column)
        binder.watch(self, self.update_shape)

    def update_shape(self) -> None:
        if (shape := self._shape()) != self._made:
            first, self._made = self._made is self, shape
            place = self._take_focus()
            self.binder.forget(self)
            widgets.clear_layout(self._column)
            for widget in self._make():
                self._column.addWidget(widget)
                if not first:
                    widget.show()
            if self.parentWidget() or not self._column.count():  # else it would open as a window
                self.setVisible(self._column.count() > 0)
            if place is not None and (stops := list(focus.tab_stops(self._column))):
                stops[min(place, len(stops) - 1)].setFocus()

    def _take_focus(self) -> int | None:
        """Which stop had it. A widget hidden with the focus sends it to the window's first."""
        now = QApplication.focusWidget()
        if not (now and self.isAncestorOf(now)):
            return None
        place = next((n for n, w in enumerate(focus.tab_stops(self._column)) if w is now), 0)
        self.setFocus()
        return place


def optional(
    binder: Binder, path: FieldPath, label: str, make: Callable[[], Iterable[QWidget]]
) -> QWidget:
    box = QCheckBox(label)
    box.setObjectName(".".join(map(str, path)))
    box.clicked.connect(
        lambda: binder.write(path, {} if box.isChecked() else None, f"change of {label}", False)
    )

    def present() -> bool:
        return binder.read(path) is not None

    binder.watch(box, lambda: box.setChecked(present()))
    return widgets.container(
        widgets.column(box, DynamicSection(binder, present, lambda: make() if present() else ()))
    )


def collapsible(
    binder: Binder,
    label: str,
    make: Callable[[], Iterable[QWidget]],
    unfolded: bool = False,
    hides: Sequence[FieldPath] = (),
) -> QWidget:
    """Fields that most creatures leave alone. They are not even made until asked for.

    Warnings about those that it `hides` stay in sight.
    """
    toggle = widgets.tool_button("chevron-down" if unfolded else "chevron-right", label)
    toggle.setText(label)
    toggle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    shown = [unfolded]
    body = DynamicSection(binder, lambda: shown[0], lambda: make() if shown[0] else ())

    def turn() -> None:
        shown[0] = not shown[0]
        toggle.setIcon(style.icon("chevron-down" if shown[0] else "chevron-right"))
        body.update_shape()
        warn()

    def warn() -> None:
        hidden = [] if shown[0] else filter(None, map(binder.warning_at, hides))
        warnings.show_text("\n".join(f"⚠ {warning}" for warning in hidden))

    toggle.clicked.connect(turn)
    warnings = Label(role="warning", wraps=True)
    whole = widgets.container(
        widgets.column(widgets.row(toggle, STRETCH), warnings, body, spacing=2)
    )
    binder.watch(whole, warn)
    return whole


class ItemList(QWidget):
    """A list of models, each in a box. `make` gives an item's lines."""

    def __init__(
        self,
        binder: Binder,
        path: FieldPath,
        noun: str,
        make: Callable[[FieldPath], Sequence[LayoutItem]],
        blank: Callable[[], Any],
        offers: tuple[str, Offers] | None = None,
        more: Sequence[QWidget] = (),
    ) -> None:
        super().__init__()
        self.binder, self.path, self._noun, self._make = binder, path, noun, make
        self._boxes: list[QWidget] = []
        self._add = widgets.button(f"Add {noun}", lambda: self.append(blank()), "plus")
        buttons, warning = widgets.row(self._add), Label(role="warning", wraps=True)
        if offers:
            pick = QPushButton(offers[0])
            widgets.attach_menu(pick, partial(self._fill, offers[1]))
            buttons.addWidget(pick)
        for button in more:
            buttons.addWidget(button)
        buttons.addStretch()
        self.setLayout(
            widgets.column(
                DynamicSection(binder, lambda: len(self._items()), self._boxed), warning, buttons
            )
        )
        self.setToolTip(widgets.tooltip(spec_at(binder.model, path).hint))
        binder.watch(
            self, lambda: warning.show_text((text := binder.warning_at(path)) and f"⚠ {text}")
        )

    def append(self, item: Any) -> None:
        count = len(self._items())
        self._write([*self._items(), item], f"new {self._noun}")
        if len(self._boxes) > count:
            # Once it has been laid out, so that the form scrolls to it.
            first = next(focus.tab_stops(self._boxes[-1]))
            first.setFocus(Qt.FocusReason.TabFocusReason)
            QTimer.singleShot(0, first, lambda: widgets.scroll_to(first))

    def index_of(self, widget: QWidget) -> int | None:
        """Of the item that it is a part of."""
        return next((at for at, box in enumerate(self._boxes) if box.isAncestorOf(widget)), None)

    def _items(self) -> list[Any]:
        return list(self.binder.read(self.path) or ())

    def _write(self, items: list[Any], label: str) -> None:
        with dialogs.showing_errors(self):
            self.binder.write(self.path, items, label, False)

    def _fill(self, offers: Offers, menu: QMenu) -> None:
        """“Group/Name” goes in a submenu."""
        menus = {"": menu}
        for text, item in offers():
            group, _, name = text.rpartition("/")
            menus[group] = menus.get(group) or menu.addMenu(group)
            widgets.menu_item(menus[group], name, partial(self.append, item))

    def _boxed(self) -> list[QWidget]:
        self._boxes = []
        for index in range(len(self._items())):
            first, *rest = self._make((*self.path, index))
            top = widgets.row(first)
            top.addWidget(self._menu(index), 0, Qt.AlignmentFlag.AlignTop)
            self._boxes.append(
                widgets.container(widgets.column(top, *rest, margin=8, spacing=4), "item")
            )
        return self._boxes

    def _menu(self, index: int) -> QToolButton:
        def rearrange(label: str, change: Callable[[list[Any]], object]) -> None:
            change(items := self._items())
            self._add.setFocus()
            self._write(items, label)

        def fill(menu: QMenu) -> None:
            for text, possible, change in (
                ("Remove", True, lambda items: items.pop(index)),
                ("Duplicate", True, lambda items: items.insert(index, items[index])),
                ("Move up", index > 0, lambda items: items.insert(index - 1, items.pop(index))),
                (
                    "Move down",
                    index < len(self._boxes) - 1,
                    lambda items: items.insert(index + 1, items.pop(index)),
                ),
            ):
                if possible:
                    widgets.menu_item(
                        menu, text, partial(rearrange, f"{text.lower()} {self._noun}", change)
                    )

        made = widgets.tool_button(
            "dots-vertical", f"Remove, copy or move {self._noun} {index + 1}"
        )
        widgets.attach_menu(made, fill)
        return made
