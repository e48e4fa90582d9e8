"""Draws maps, and writes them for the table and for virtual tabletops."""
