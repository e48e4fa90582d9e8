"""The print dialog, and the way to a printer."""
