"""The only code that looks at the live machine. It only reads, and yields observations."""
