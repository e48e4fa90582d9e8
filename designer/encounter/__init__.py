"""Encounters and adventures: their records, their resolved forms, and the specs made from those.

It may import `convert`, `sim`, `games`, `model` and `i18n`. `designer.text` describes them.
"""
