"""Makes everything that leaves the app: cards, sheets, the booklet, standees and text formats.

A record gives `Printable`s (`printables.py`), which `pdf` and `text` turn into bytes or text.
Nothing here writes a file. This is the only package that uses reportlab. It may import every
package but `cli` and `gui`.
"""
