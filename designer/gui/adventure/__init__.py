"""An adventure's tab: its steps, and its verdict.

Of the window's packages it may import `encounter`, `forms`, `library` and `common`.
"""
