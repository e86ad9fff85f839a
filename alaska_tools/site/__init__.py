"""Builds the static site, writes it to a folder and serves it."""
