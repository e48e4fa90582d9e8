"""Makes PDFs: cards, standees, sheets, an adventure's packet and the booklet.

Everything on a page is a `Strip` (`flow.py`): a height, and a function that draws with a `Pen`.
`block_parts.py` and `page_parts.py` make strips, and `card_faces.py` and `page_layout.py` place
them. Lengths are in points, from the top left. This package may import whatever `export` may.
"""
