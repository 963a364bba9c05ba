"""The routes that the players' page uses."""
