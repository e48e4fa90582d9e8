"""The building blocks of every record: dice, field types, errors, labels and the stat block.

This package knows no game's rules, and imports nothing of the project but `i18n`.
"""
