"""Tournaments that a person runs. Each is one stored value, and only its tables are actors."""
