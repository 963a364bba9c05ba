"""Finished hands: what follows from them, their replays and exports, and the audit."""
