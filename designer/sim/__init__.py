"""Private. One fight at a time: its rules, its state, and the tactics that figures follow."""

from designer.sim.loader import use_build_if_fresh

IS_COMPILED = use_build_if_fresh()
