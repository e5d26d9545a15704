"""Stack dumps and process tables."""
