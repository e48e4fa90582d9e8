"""The light and dark themes, and the window's icons."""

from functools import cache

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication, QToolTip

from designer.analysis.rating_names import Rating
from designer.export import icons

_LIGHT = {
    "window": "#f3f1ed",
    "base": "#ffffff",
    "panel": "#faf9f6",
    "tile": "#e9e6df",
    "line": "#d5d1c9",
    "text": "#1f1d1b",
    "muted": "#625d56",
    "accent": "#245c52",
    "selection": "#2f7568",
    "error": "#b3261e",
    "warning": "#8a5a00",
    "pin": "#7b3fa0",
    "turn": "#fbeec4",
}
_DARK = {
    "window": "#232527",
    "base": "#18191b",
    "panel": "#2b2d30",
    "tile": "#303336",
    "line": "#45484d",
    "text": "#e9e7e3",
    "muted": "#aaa69f",
    "accent": "#7fcdbd",
    "selection": "#2f7568",
    "error": "#ff9a91",
    "warning": "#e8bb62",
    "pin": "#d3a6f0",
    "turn": "#4a4026",
}
# Backgrounds for white text, in either theme.
GRADES = {"common": "#2a6b5f", "strong": "#3552a5", "boss": "#9c232c", "hero": "#8a5a0c"}
SIDES = {"hero": "#2161a8", "ally": "#268054", "foe": GRADES["boss"]}
RATINGS = {
    Rating.EASY: "#2e7d4f",
    Rating.MANAGEABLE: "#24709c",
    Rating.CHALLENGING: "#96680a",
    Rating.INTENSE: "#b8480f",
    Rating.IMPOSSIBLE: "#9c232c",
}
_GREY = "#858585"  # legible in both themes

# A style sheet would slow the start by a sixth, so text takes its colours from spare roles.
TEXT_ROLES = {
    "text": QPalette.ColorRole.WindowText,
    "muted": QPalette.ColorRole.PlaceholderText,
    "accent": QPalette.ColorRole.Link,
    "error": QPalette.ColorRole.BrightText,
    "warning": QPalette.ColorRole.LinkVisited,
    "pin": QPalette.ColorRole.Midlight,
}


def application() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


def colours() -> dict[str, str]:
    """The colours of the current theme, by name."""
    return _DARK if QApplication.palette().window().color().lightness() < 128 else _LIGHT


def apply(theme: str) -> None:
    """Sets the theme, which is "light", "dark" or "system"."""
    app = application()
    system_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = _DARK if theme == "dark" or (theme == "system" and system_dark) else _LIGHT
    _load_style_and_font()
    role, palette = QPalette.ColorRole, QPalette(QColor(chosen["panel"]), QColor(chosen["window"]))
    for name, roles in {
        "base": (role.Base, role.ToolTipBase),
        "panel": (role.AlternateBase,),
        "text": (role.Text, role.ButtonText, role.ToolTipText),
        "selection": (role.Highlight, role.Accent),
    }.items():
        for palette_role in roles:
            palette.setColor(palette_role, QColor(chosen[name]))
    for name, palette_role in TEXT_ROLES.items():
        palette.setColor(palette_role, QColor(chosen[name]))
    palette.setColor(role.HighlightedText, QColor("white"))
    for palette_role in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, palette_role, QColor(_GREY))
    app.setPalette(palette)
    QToolTip.setPalette(palette)
    # Outlines are drawn darker than the window, so in the dark theme they would not show.
    if chosen is _DARK:
        palette.setColor(role.Window, QColor(chosen["muted"]))
    for outlined in ("QCheckBox", "QLineEdit", "QAbstractSpinBox"):
        app.setPalette(palette, outlined)  # type: ignore[arg-type]


def bold(font: QFont) -> QFont:
    copy = QFont(font)
    copy.setBold(True)
    return copy


@cache
def _load_style_and_font() -> None:
    QApplication.setStyle("Fusion")
    folder = icons.package_folder("font_source_sans_pro") / "files"
    for weight in ("Regular", "Bold"):
        QFontDatabase.addApplicationFont(str(folder / f"SourceSansPro-{weight}.ttf"))
    QApplication.setFont(QFont("Source Sans Pro", QApplication.font().pointSize() + 1))


@cache
def _icon_family(icon_set: str) -> str:
    number = QFontDatabase.addApplicationFont(str(icons.font_file(icon_set)))
    return QFontDatabase.applicationFontFamilies(number)[0]


@cache
def icon(name: str, colour: str = _GREY) -> QIcon:
    icon_set, code_point = icons.glyph(name)
    pixmap, font = QPixmap(64, 64), QFont(_icon_family(icon_set))
    pixmap.fill(Qt.GlobalColor.transparent)
    font.setPixelSize(50 if icon_set == "fa" else 64)  # some Font Awesome icons are wide
    with QPainter(pixmap) as painter:
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(QRect(0, 0, 64, 64), Qt.AlignmentFlag.AlignCenter, chr(code_point))
    return QIcon(pixmap)
