"""Actors, and the one loop that commits what they write before it tells anyone."""
