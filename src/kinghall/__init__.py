"""Kinghall. The commands, the config and the records are public; every Python module is private."""
