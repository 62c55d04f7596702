"""`python3 -m purela`, which is the same as the `purela` command."""

from purela.cli.program import main

if __name__ == "__main__":
    raise SystemExit(main())
