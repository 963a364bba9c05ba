"""What every Mahjong shares: tiles, sets, waits and the distance from a win."""
