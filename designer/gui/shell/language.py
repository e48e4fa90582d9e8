"""Sets the window's language: the one asked for, or else the one chosen, or else the system's."""

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator

from designer.gui.common import style
from designer.i18n import ENGLISH, code_of, language_codes, language_named, set_language
from designer.storage import settings


def chosen_language() -> str:
    """The code that was chosen in the View menu. It is empty for the system's language."""
    return settings.setting("window", "language", str) or ""


def use_language(asked: str = "") -> None:
    of_the_system = (code_of(name) for name in QLocale.system().uiLanguages())
    usual = next((code for code in of_the_system if code in language_codes()), "en")
    set_language(language := language_named(asked or chosen_language() or usual))
    if language is not ENGLISH:
        # Qt has its own translations for its buttons and dialogs.
        QLocale.setDefault(locale := QLocale(language.locale))
        app, folder = (
            style.application(),
            QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
        )
        if (translator := QTranslator(app)).load(locale, "qtbase", "_", folder):
            app.installTranslator(translator)
