"""Find a command that works, by trying it. `fixing.Fixer` is the way in; see docs/fix.md."""
