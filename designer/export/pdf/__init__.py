"""Cards, sheets and booklets."""
