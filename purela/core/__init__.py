"""The textbook, part 1: vectors, matrices, and what every algorithm shares."""
