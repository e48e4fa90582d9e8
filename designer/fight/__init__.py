"""Private. The simulator: many fights in lockstep, one NumPy column each."""
