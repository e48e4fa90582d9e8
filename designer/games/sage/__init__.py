"""SAGE: its records (`models`), `tables`, `races`, `hero_budget`, `rules` and stat block.

This package imports the shared modules of `games`, but never `d20`.
"""
