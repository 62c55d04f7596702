"""From cells to a Table: the same rules for files, DataFrames and nested lists."""
