"""What the lessons share: how they write words, numbers and matrices, and how they open."""
