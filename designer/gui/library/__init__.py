"""The library browser and the import dialog.

Of the window's packages it may import only `gui.common`. It may import every package below `gui`.
"""
