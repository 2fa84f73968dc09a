"""From a CSV file to a table of text, and from the table to numbers."""
