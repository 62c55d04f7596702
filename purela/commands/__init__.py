"""What a command is made from. Each is defined in its topic's folder, under lessons."""
