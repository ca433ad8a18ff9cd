"""Real traffic into cases: files → rows → parts of runs → steps → masked, cut cases."""
