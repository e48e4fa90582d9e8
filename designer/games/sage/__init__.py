"""SAGE: its records (`models`), its tables and lists, its `rules` and its stat block.

This package imports the shared modules of `games`, but never `d20`.
"""
