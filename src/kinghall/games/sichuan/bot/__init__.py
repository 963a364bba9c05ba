"""Three levels of bot and the coach. Each sees one seat's view and nothing else."""
