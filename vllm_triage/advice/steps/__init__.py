"""Next steps that follow from what any log shows, with or without a signature."""
