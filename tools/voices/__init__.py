"""Makes the clips in which plays are called. docs/developers/voices.md says how to run it."""
