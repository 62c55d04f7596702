"""The command line: arguments in, a Document or JSON out."""
