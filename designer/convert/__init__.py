"""Private. Conversions between the games and from 5e, each with a report. All are house rules."""
