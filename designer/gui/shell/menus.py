"""The menus, the tool bar and their shortcuts."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton

from designer.export.format_names import FORMATS
from designer.gui.common import style, widgets
from designer.gui.shell import association
from designer.gui.shell.language import chosen_language
from designer.gui.shell.window import Window
from designer.i18n import tr
from designer.model.record import GAME_NAMES, PLAYED_TYPES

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


def _add_choices(
    menu: QMenu, options: Mapping[str, str], chosen: str, choose: Callable[[str], object]
) -> None:
    group = QActionGroup(menu)
    for text, value in options.items():
        action = group.addAction(_add(menu, text, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == chosen)


def build(window: Window) -> None:
    bar, workspace = window.menuBar(), window.workspace
    file = bar.addMenu(tr("&File"))
    new = _add_new_menu(window, file.addMenu(style.icon("plus"), tr("&New")))
    _add(file, tr("&Open…"), window.choose_files, Key.Open, "folder-open-outline")
    save = _add(
        file, tr("&Save"), partial(window.on_tab, workspace.save), Key.Save, "content-save-outline"
    )
    for_tabs = [
        save,
        _add(file, tr("Save &as…"), partial(window.on_tab, workspace.save_as), "Ctrl+Shift+S"),
        _add(file, tr("&Close tab"), partial(window.on_tab, workspace.close_tab), "Ctrl+W"),
    ]
    file.addSeparator()
    importing = _add(
        file, tr("&Import…"), window.library_actions.import_file, "Ctrl+I", "table-arrow-down"
    )
    sharing = _add(
        file, tr("S&hare as one file…"), lambda: window.sharing.share(), icon="share-variant"
    )
    if association.is_possible():
        _add(file, tr("Open packs with a &double click"), window.associate_packs)
    printing = _add_sharing(window, file, selection=False)
    printing.setShortcut(QKeySequence(Key.Print))
    file.addSeparator()
    _add(file, tr("&Quit"), window.close, "Ctrl+Q")

    edit = bar.addMenu(tr("&Edit"))
    undo = workspace.history.createUndoAction(window, tr("&Undo"))
    redo = workspace.history.createRedoAction(window, tr("&Redo"))
    for action, key, icon, name in (
        (undo, Key.Undo, "undo", tr("Undo")),
        (redo, Key.Redo, "redo", tr("Redo")),
    ):
        action.setShortcuts(key)
        action.setIcon(style.icon(icon))
        action.setIconText(name)
        edit.addAction(action)
    edit.addSeparator()
    # A text field takes Ctrl+V first, so this is reached from the library and from anywhere else.
    pasting = _add(
        edit, tr("&Paste stat block…"), window.library_actions.paste, Key.Paste, "content-paste"
    )
    pasting.setIconText(tr("Paste monster"))
    for_tabs.append(converting := _add(edit, tr("&Convert to the other game"), window.convert))
    of_tab = partial(window.on_tab, window.library_actions.make_variant_of)
    varying = _add(edit, tr("Make a &variant of this creature"), of_tab)
    fitting = _add(edit, tr("F&it to my party…"), window.creating.fit)
    suggesting = _add(
        edit, tr("&Suggest an encounter…"), partial(window.on_encounter, "suggest"), "Ctrl+G"
    )
    fighting = _add(edit, tr("Add a &fight"), window.add_fight, "Ctrl+K")
    balancing = _add(edit, tr("Re&balance"), partial(window.on_encounter, "rebalance"), "Ctrl+B")
    running = _add(edit, tr("Run it at the &table"), window.creating.fight, "Ctrl+R", "play")
    running.setIconText(tr("Run"))
    _add_library_menu(window, bar.addMenu(tr("&Library")))

    view = bar.addMenu(tr("&View"))
    for_tabs.append(
        _add(
            view, tr("Go to the &form"), partial(window.on_tab, lambda tab: tab.focus_name()), "F6"
        )
    )
    for_tabs.append(
        _add(view, tr("Next &pane"), partial(window.on_tab, lambda tab: tab.next_pane()), "F7")
    )
    _add(view, tr("&Next tab"), partial(window.next_tab, 1), "Ctrl+PgDown")
    _add(view, tr("P&revious tab"), partial(window.next_tab, -1), "Ctrl+PgUp")
    view.addSeparator()
    looks = {tr("&System"): "system", tr("&Light"): "light", tr("&Dark"): "dark"}
    _add_choices(view, looks, window.look, window.set_look)
    view.addSeparator()
    languages = {tr("The system's"): ""} | dict(widgets.language_options())
    _add_choices(view.addMenu(tr("Lan&guage")), languages, chosen_language(), window.set_language)

    guide = bar.addMenu(tr("&Help"))
    _add(guide, tr("&Guide"), partial(window.help, "guide.md"), "F1", "help-circle-outline")
    _add(guide, tr("The &rules, book and house"), partial(window.help, "rules.md"))
    _add(guide, tr("&About"), window.about)

    tools = window.addToolBar(tr("Tools"))
    tools.setMovable(False)
    tools.toggleViewAction().setVisible(False)
    tools.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    tools.setIconSize(tools.iconSize() * 0.75)
    tools.addActions([new.menuAction(), save, undo, redo, pasting, importing, printing, running])
    if isinstance(opener := tools.widgetForAction(new.menuAction()), QToolButton):
        opener.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)

    def enable() -> None:
        kind = workspace.current.document.record.type if workspace.current else ""
        for action in for_tabs:
            action.setEnabled(bool(kind))
        converting.setEnabled(kind in ("creature", *PLAYED_TYPES))
        converting.setVisible(not workspace.current or workspace.current.shows_other_game)
        sharing.setEnabled(kind not in ("", "fight"))
        varying.setEnabled(kind == "creature")
        fitting.setEnabled(kind == "creature")
        suggesting.setEnabled(kind == "encounter")
        fighting.setEnabled(kind == "adventure")
        balancing.setEnabled(kind in PLAYED_TYPES)
        running.setEnabled(kind in PLAYED_TYPES)

    workspace.currentChanged.connect(enable)
    window.watcher.games_changed.connect(enable)
    enable()


def _add_new_menu(window: Window, menu: QMenu) -> QMenu:
    """The first items are for the usual game. Those who play both can also name one."""
    creating = window.creating
    _add(menu, tr("&Creature…"), creating.design, "Ctrl+N", "auto-fix")
    menu.addSeparator()

    def add_items(owner: QMenu, system: str) -> None:
        for text, act, keys in (
            (tr("&Blank creature"), partial(creating.blank, "creature"), "Ctrl+Shift+N"),
            (tr("&Party…"), creating.party, ""),
            (tr("&Encounter"), partial(creating.blank, "encounter"), "Ctrl+T"),
            (tr("&Adventure"), partial(creating.blank, "adventure"), "Ctrl+Shift+T"),
        ):
            _add(owner, text, partial(act, system), "" if system else keys)

    add_items(menu, "")
    _add(menu, tr("&Map"), creating.map)
    by_game = [menu.addSeparator()]
    for system, name in GAME_NAMES.items():
        add_items(submenu := menu.addMenu(tr("In {game}", game=name)), system)
        by_game.append(submenu.menuAction())
    _show_for_both_games(window, by_game)
    return menu


def _show_for_both_games(window: Window, actions: list[QAction]) -> None:
    def show() -> None:
        for action in actions:
            action.setVisible(len(window.watcher.games) > 1)

    window.watcher.games_changed.connect(show)
    show()


def _add_sharing(window: Window, menu: QMenu, selection: bool) -> QAction:
    def export(name: str) -> None:
        window.sharing.export(name, selection)

    def copy(name: str) -> None:
        window.sharing.copy(name, selection)

    exports, copies = menu.addMenu(tr("&Export as")), menu.addMenu(tr("Cop&y as"))
    for name, (title, suffix) in FORMATS.items():
        _add(exports, tr(title) + "…", partial(export, name))
        if suffix != ".pdf":
            _add(copies, tr(title), partial(copy, name))
    _add(exports, tr("Round tokens…"), lambda: window.sharing.export_tokens(selection))
    if not selection:
        games = {tr("Its own game"): "own", "d20": "d20", "SAGE": "sage", tr("Both games"): "both"}
        choices = menu.addMenu(tr("&Game to export and copy in"))
        _add_choices(choices, games, window.export_game, partial(setattr, window, "export_game"))
        _show_for_both_games(window, [choices.menuAction()])
    return _add(menu, tr("&Print…"), lambda: window.sharing.print(selection), icon="printer")


def _add_library_menu(window: Window, menu: QMenu) -> None:
    actions, entries = window.library_actions, window.browser.list
    _add(menu, tr("&Search"), window.search, Key.Find, "magnify")
    _add(menu, tr("Use another &folder…"), window.choose_library)
    _add(menu, tr("Show the fo&lder"), window.show_library)
    _add(menu, tr("My &miniatures…"), window.list_miniatures)
    first = len(menu.actions())
    menu.addSeparator()
    for text, act, keys in (
        (tr("&Open"), actions.open, "Ctrl+Return"),
        (tr("&Duplicate"), actions.duplicate, "Ctrl+D"),
        (tr("Make a &variant"), actions.make_variant, "Ctrl+Shift+D"),
        (tr("&Rename…"), actions.rename, "F2"),
        (tr("Move to the &trash…"), actions.delete, "Del"),
    ):
        _add(menu, text, act, keys).setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    _add_sharing(window, menu, selection=True)
    chosen = menu.actions()[first + 1 :]
    entries.addActions(chosen)
    entries.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def enable() -> None:
        for action in chosen:
            action.setEnabled(entries.selectionModel().hasSelection())

    entries.selectionModel().selectionChanged.connect(enable)
    entries.model().modelReset.connect(enable)
    enable()
