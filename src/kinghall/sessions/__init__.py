"""A connected player: requests go in by the session, and notices come out by the feed."""
