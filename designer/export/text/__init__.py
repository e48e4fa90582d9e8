"""Stat blocks as text. Each format has a module, which escapes as its reader requires."""
