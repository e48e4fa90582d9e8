"""Writes stat blocks as text. Each format has a module, which escapes as its reader requires.

This package may import only `model` and `i18n`.
"""
