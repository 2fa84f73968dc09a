"""Learning by doing: the row-by-row trace and the exercise checker."""
