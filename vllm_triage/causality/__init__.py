"""Named rules, in order: from failures and observations to the root cause, its fallout and the verdict."""
