"""What the games for two on a board have in common: the clock, offers, taking back and the score."""
