"""Everything that touches a user's files: the library, YAML, portraits, settings and imports.

This is the only package that uses ruamel. It may import `analysis`, `encounter`, `convert`, `sim`,
`games`, `model` and `i18n`, but not `export`, `cli` or `gui`.
"""
