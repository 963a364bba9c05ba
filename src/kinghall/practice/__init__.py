"""练功: what a player does alone. None of it touches a table."""
