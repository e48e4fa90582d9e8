"""Converts creatures between d20 and SAGE, and from 5e, each time with a report.

All conversions are house rules. Text that a conversion writes into a record is always English, so a
converted creature is the same in every language; only reports are translated. This package may
import `sim`, `games`, `model` and `i18n`.
"""
