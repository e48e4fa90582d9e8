"""The d20 game's combat: initiative, turns and attacks.

It may import the shared parts of `sim`, but not the tactics.
"""
