"""One module for each `alaska` subcommand, with a `register(subparsers)` that sets `run`."""
