"""The window, a thin front end. It may import every package except `cli`.

This is the only package that uses Qt. `docs/architecture.md` lists its own layers.
"""
