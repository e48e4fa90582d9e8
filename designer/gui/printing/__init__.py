"""The print dialog, and the sending of its pages to a printer.

Of the window, this package may import only `gui.common` and `gui.forms`.
"""
