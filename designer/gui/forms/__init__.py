"""The forms that edit a record, and the panes beside them that follow each edit.

A `Document` holds the record and its undo history, a `Binder` ties widgets to its fields, and a
`Tab` lays them out. Of `gui`, this package imports only `common` and `library`.
"""
