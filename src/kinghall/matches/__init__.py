"""Rooms, tournaments and duplicate: hands played for points."""
