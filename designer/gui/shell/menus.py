"""The menus, the tool bar and their shortcuts."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton

from designer.export.formats import FORMATS
from designer.games.d20 import starters
from designer.games.sage.models import TIERS
from designer.gui.common import style
from designer.gui.shell.window import Window
from designer.model.record import PLAYED

Key = QKeySequence.StandardKey


def _add(
    menu: QMenu, text: str, act: Callable[[], object], keys: str | Key = "", icon: str = ""
) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts(
        QKeySequence.keyBindings(keys) if isinstance(keys, Key) else [QKeySequence(keys)]
    )
    action.triggered.connect(lambda: act())
    if icon:
        action.setIcon(style.icon(icon))
    return action


def _one_of(
    menu: QMenu, options: Mapping[str, str], chosen: str, choose: Callable[[str], object]
) -> None:
    group = QActionGroup(menu)
    for text, value in options.items():
        action = group.addAction(_add(menu, text, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == chosen)


def build(window: Window) -> None:
    bar, space = window.menuBar(), window.workspace
    file = bar.addMenu("&File")
    new = _new(window, file.addMenu(style.icon("plus"), "&New"))
    _add(file, "&Open…", window.choose_files, Key.Open, "folder-open-outline")
    save = _add(file, "&Save", partial(window.on_tab, space.save), Key.Save, "content-save-outline")
    for_tabs = [
        save,
        _add(file, "Save &as…", partial(window.on_tab, space.save_as), "Ctrl+Shift+S"),
        _add(file, "&Close tab", partial(window.on_tab, space.close_tab), "Ctrl+W"),
    ]
    file.addSeparator()
    importing = _add(
        file, "&Import…", window.library_actions.import_file, "Ctrl+I", "table-arrow-down"
    )
    printing = _sharing(window, file, selection=False)
    printing.setShortcut(QKeySequence(Key.Print))
    file.addSeparator()
    _add(file, "&Quit", window.close, "Ctrl+Q")

    edit = bar.addMenu("&Edit")
    undo, redo = (
        space.history.createUndoAction(window, "&Undo"),
        space.history.createRedoAction(window, "&Redo"),
    )
    for action, key, name in ((undo, Key.Undo, "Undo"), (redo, Key.Redo, "Redo")):
        action.setShortcuts(key)
        action.setIcon(style.icon(name.lower()))
        action.setIconText(name)
        edit.addAction(action)
    edit.addSeparator()
    # A text field takes Ctrl+V first, so this is reached from the library and from anywhere else.
    pasting = _add(
        edit, "&Paste stat block…", window.library_actions.paste, Key.Paste, "content-paste"
    )
    pasting.setIconText("Paste monster")
    for_tabs.append(converting := _add(edit, "&Convert to the other game", window.convert))
    of_tab = partial(window.on_tab, window.library_actions.make_variant_of)
    varying = _add(edit, "Make a &variant of this creature", of_tab)
    suggesting = _add(
        edit, "&Suggest an encounter…", partial(window.on_encounter, "suggest"), "Ctrl+G"
    )
    fighting = _add(edit, "Add a &fight", window.add_fight, "Ctrl+K")
    balancing = _add(edit, "Re&balance", partial(window.on_encounter, "rebalance"), "Ctrl+B")
    _library(window, bar.addMenu("&Library"))

    view = bar.addMenu("&View")
    for_tabs.append(
        _add(view, "Go to the &form", partial(window.on_tab, lambda tab: tab.focus_name()), "F6")
    )
    for_tabs.append(
        _add(view, "Next &pane", partial(window.on_tab, lambda tab: tab.next_pane()), "F7")
    )
    _add(view, "&Next tab", partial(window.next_tab, 1), "Ctrl+PgDown")
    _add(view, "P&revious tab", partial(window.next_tab, -1), "Ctrl+PgUp")
    view.addSeparator()
    _one_of(view, {f"&{look.title()}": look for look in style.LOOKS}, window.look, window.set_look)

    guide = bar.addMenu("&Help")
    _add(guide, "&Guide", partial(window.help, "guide.md"), "F1", "help-circle-outline")
    _add(guide, "The &rules, book and house", partial(window.help, "rules.md"))
    _add(guide, "&About", window.about)

    tools = window.addToolBar("Tools")
    tools.setMovable(False)
    tools.toggleViewAction().setVisible(False)
    tools.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    tools.setIconSize(tools.iconSize() * 0.75)
    tools.addActions([new.menuAction(), save, undo, redo, pasting, importing, printing])
    if isinstance(opener := tools.widgetForAction(new.menuAction()), QToolButton):
        opener.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)

    def enable() -> None:
        kind = space.current.document.record.type if space.current else ""
        for action in for_tabs:
            action.setEnabled(bool(kind))
        converting.setEnabled(kind in ("creature", *PLAYED))
        varying.setEnabled(kind == "creature")
        suggesting.setEnabled(kind == "encounter")
        fighting.setEnabled(kind == "adventure")
        balancing.setEnabled(kind in PLAYED)

    space.currentChanged.connect(enable)
    enable()


def _new(window: Window, menu: QMenu) -> QMenu:
    creatures = menu.addMenu("&d20 creature")
    for name in starters.ARCHETYPES:
        _add(
            creatures,
            f"&{name}",
            partial(window.new, "creature", "d20", name),
            "Ctrl+N" if name == "Blank" else "",
        )
    creatures = menu.addMenu("&SAGE creature")
    for tier in TIERS.words:
        _add(
            creatures,
            f"&{tier.title()}",
            partial(window.new, "creature", "sage", tier),
            "Ctrl+Shift+N" if tier == "basic" else "",
        )
    menu.addSeparator()
    _add(menu, "d20 &encounter", partial(window.new, "encounter", "d20"), "Ctrl+T")
    _add(menu, "SAGE e&ncounter", partial(window.new, "encounter", "sage"), "Ctrl+Shift+T")
    menu.addSeparator()
    _add(menu, "d20 ad&venture", partial(window.new, "adventure", "d20"))
    _add(menu, "SAGE advent&ure", partial(window.new, "adventure", "sage"))
    menu.addSeparator()
    _add(menu, "d20 &party", partial(window.new, "party", "d20"))
    _add(menu, "SAGE p&arty", partial(window.new, "party", "sage"))
    return menu


def _sharing(window: Window, menu: QMenu, selection: bool) -> QAction:
    def export(name: str) -> None:
        window.sharing.export(name, selection)

    def copy(name: str) -> None:
        window.sharing.copy(name, selection)

    exports, copies = menu.addMenu("&Export as"), menu.addMenu("Cop&y as")
    for name, (title, suffix) in FORMATS.items():
        _add(exports, f"{title}…", partial(export, name))
        if suffix != ".pdf":
            _add(copies, title, partial(copy, name))
    if not selection:
        games = {"Its own game": "own", "d20": "d20", "SAGE": "sage", "Both games": "both"}
        _one_of(
            menu.addMenu("&Game to export and copy in"),
            games,
            window.export_game,
            partial(setattr, window, "export_game"),
        )
    return _add(menu, "&Print…", lambda: window.sharing.print(selection), icon="printer")


def _library(window: Window, menu: QMenu) -> None:
    actions, entries = window.library_actions, window.browser.list
    _add(menu, "&Search", window.search, Key.Find, "magnify")
    _add(menu, "Use another &folder…", window.choose_library)
    _add(menu, "Show the fo&lder", window.show_library)
    _add(menu, "My &miniatures…", window.list_miniatures)
    first = len(menu.actions())
    menu.addSeparator()
    for text, act, keys in (
        ("&Open", actions.open, "Ctrl+Return"),
        ("&Duplicate", actions.duplicate, "Ctrl+D"),
        ("Make a &variant", actions.make_variant, "Ctrl+Shift+D"),
        ("&Rename…", actions.rename, "F2"),
        ("Move to the &trash…", actions.delete, "Del"),
    ):
        _add(menu, text, act, keys).setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    _sharing(window, menu, selection=True)
    chosen = menu.actions()[first + 1 :]
    entries.addActions(chosen)
    entries.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def enable() -> None:
        for action in chosen:
            action.setEnabled(entries.selectionModel().hasSelection())

    entries.selectionModel().selectionChanged.connect(enable)
    entries.model().modelReset.connect(enable)
    enable()
