"""An encounter's tab, and the parts that an adventure's tab shares with it.

Of the window's packages it may import `forms`, `library` and `common`.
"""
