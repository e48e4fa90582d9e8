"""The d20 game: its records (`models`), its numbers (`tables`), its `rules` and its stat block.

This package imports the shared modules of `games`, and `sage` for pins and weapons.
"""
