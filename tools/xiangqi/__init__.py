"""Making what the Xiangqi bots and puzzles are shipped with."""
