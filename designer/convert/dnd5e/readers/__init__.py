"""Readers of 5e monsters in text, JSON, Obsidian notes and spreadsheet rows.

Each gives a `Monster`. They may import the rest of `convert.dnd5e`, `model` and `i18n`.
"""
