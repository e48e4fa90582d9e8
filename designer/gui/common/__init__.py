"""The widgets, themes, dialogs and background jobs that every part of the window uses.

This package may import anything outside `gui`, and nothing else of `gui`.
"""
