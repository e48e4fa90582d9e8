"""[house] The tactics: they choose each figure's commands, which `sim.rules` then checks.

This package may import the rest of `sim`. The rules never import it.
"""
