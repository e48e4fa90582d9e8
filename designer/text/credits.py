"""The credits and licences that the About box and the built app's notices show."""

from designer.i18n import mark

ABOUT = mark("""\
© 2026 the Creature Designer contributors, under the MIT licence.

This is an unofficial tool. The d20 rules are those of Worlds Awakening, and SAGE is Colin Brett's \
Simple Adventure Gaming Environment. They remain their authors'; we use their mechanics and \
numbers, in our own words.

Fonts: Adobe's Source Sans and Source Serif (SIL Open Font License 1.1).

Icons: Material Design Icons (Apache 2.0); Font Awesome Free (SIL Open Font License 1.1, icons \
CC BY 4.0); RPG Awesome (SIL Open Font License 1.1), drawn from game-icons.net (CC BY 3.0).

The window is Qt, through PySide6 (LGPL 3). PDFs are written by ReportLab (BSD) and shown by \
PDFium (BSD 3-Clause).""")
