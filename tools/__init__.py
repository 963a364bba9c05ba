"""What `run.py` and the wheel's build do. None of it ships in the package."""
