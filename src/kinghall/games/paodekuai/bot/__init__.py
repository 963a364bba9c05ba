"""The house bot. It is handed one seat's view, and nothing else."""
