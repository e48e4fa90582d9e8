"""Packs: one file that holds an adventure and all that it needs, for another referee.

A pack is a zip archive. Its records lie side by side and name each other by their file names, and
its pictures are in `images/`. `pack.json` says which record comes first, and which came from the
bestiary.
"""

SUFFIX = ".cdpack"
