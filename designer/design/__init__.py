"""Makes a whole creature from a role and a theme, and fits any creature to a party.

`concept.py` picks a body and abilities from the `catalogue`. `d20.py` and `sage.py` give them
numbers, and `fitting.py` adjusts those by playing fights. `designing.py` joins the steps. All of
it is house rule. This package may import `analysis`, and what `analysis` may import.
"""
