"""The `creature-designer` program: runs a command, or opens the window if there is none."""

import os
import sys
from collections.abc import Sequence

from designer.cli import languages
from designer.cli.arguments import parser
from designer.i18n import language_named, set_language


def main(argv: Sequence[str] | None = None) -> int:
    asked = languages.asked_language(argv)
    if name := asked or languages.language_of_the_shell():
        set_language(language_named(name))
    languages.translate_argparse()
    arguments = parser().parse_args(argv)
    # We have no use for pydantic's plug-ins, and looking for them is slow.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # Each front end is loaded only when it is wanted: the commands never load Qt.
    if arguments.command in (None, "open"):
        from designer.gui.shell.launch import launch

        return launch(getattr(arguments, "paths", []), arguments.library, asked)
    from designer.cli.run import run

    return run(arguments)


def window() -> int:
    """Opens the window without a console. The arguments are files that the system hands over."""
    return main(["open", "--", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
