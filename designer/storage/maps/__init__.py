"""Reads the maps of other tools: Universal VTT and One Page Dungeon."""
