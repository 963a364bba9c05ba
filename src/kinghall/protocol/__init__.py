"""What pages and actors say to each other."""
