"""SAGE's combat: rolls, strikes, Luck, skills and spells.

It may import the shared parts of `sim`, but not the tactics.
"""
