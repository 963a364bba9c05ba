"""Where bots and engines think, away from the event loop."""
