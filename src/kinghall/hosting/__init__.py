"""Hosting a hall from its console: settings, the door, backups and the way in from outside."""
