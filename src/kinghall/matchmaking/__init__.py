"""Arenas: their queues, who may sit with whom, and how their tables go on."""
