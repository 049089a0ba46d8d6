"""The test pieces that are cut before a game, to find the speeds, the kerf and the fits."""
