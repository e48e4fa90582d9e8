"""Reads French 5e blocks, by putting their rules into the English that the converter reads."""
