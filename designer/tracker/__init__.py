"""Runs a fight at the table: the referee's commands, undo, saving, live odds and what comes after.

`tracker.py` is the way in. The rules are the simulator's own. It has no window, and may import
every package but `cli`, `gui` and `export`.
"""
