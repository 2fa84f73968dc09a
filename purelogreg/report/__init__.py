"""Text tables and SVG pictures of results."""
