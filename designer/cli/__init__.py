"""The command line, a thin front end. It may import every package except `gui`."""
