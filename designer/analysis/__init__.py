"""Plays many fights, and works out the odds, ratings and verdicts from them.

It returns data, and `designer.text` puts that into sentences. It may import `encounter`, `convert`,
`sim`, `games`, `model` and `i18n`.
"""
