"""Each module writes one game's puzzles.txt, from a fixed seed: python -m tools.puzzles.GAME"""
