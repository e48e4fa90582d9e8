"""Imports creatures from stat blocks, JSON and spreadsheets.

`reading.py` picks a reader and gives an `Import`, which `saving.py` writes into a folder. The 5e
readers are in `convert.dnd5e`. This package may import whatever `storage` may.
"""
