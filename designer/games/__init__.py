"""The two games, d20 and SAGE: their records, rules and stat blocks, and the abilities they share.

`game.py` lists what other code may ask of a game. This package imports only `model` and `i18n`.
"""
