"""The parts of `tools/build_tables.py`. A table is a module with `read` and `assemble`."""
