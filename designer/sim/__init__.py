"""The simulator: plays one fight, or one run of an adventure.

`state.py` is what a fight consists of, `commands.py` is how a referee changes it, and `rules.py`
checks each change. `d20/` and `sage/` hold each game's combat, and `ai/` chooses commands.

It may import `games` and `model`. Most of it is compiled, and those modules must not load pydantic.
"""

from designer.sim.loader import use_build_if_fresh

IS_COMPILED = use_build_if_fresh()
