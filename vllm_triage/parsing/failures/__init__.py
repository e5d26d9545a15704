"""Records to failures: Python tracebacks, native crashes and error records."""
