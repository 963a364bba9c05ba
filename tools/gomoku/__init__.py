"""What Gomoku's puzzles, tests and benchmarks are made and proved with."""
