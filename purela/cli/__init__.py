"""The program: a command line in, and a Document or JSON out."""
