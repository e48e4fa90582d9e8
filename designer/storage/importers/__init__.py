"""From a spreadsheet to creatures: its cells, the tables among them, then each row."""
