"""Readers of 5e monsters. Each gives the neutral one of `convert/fifth/monster.py`."""
