"""The desk from which the host, or a club's admin, runs a competition."""
