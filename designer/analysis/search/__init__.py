"""Finds a version of a fight that is as hard as was asked for.

`search.py` is the one search. Rebalance, Suggest, Match threat and the balancing of adventures each
give it a list of options (`options.py`) and a goal (`goal.py`). This package may import the rest
of `analysis`, and what `analysis` may import.
"""
