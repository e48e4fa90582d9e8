"""Everything about 5e: reads a monster from text or data, and converts it to a d20 creature.

A reader in `readers` gives a `Monster`, and `mapping.from_5e` converts it. Only English blocks are
read, so 5e's labels are never translated. This package opens no files. It may import the rest of
`convert`, `games`, `model` and `i18n`.
"""
