"""What runs only on a computer: the `alaska` command, the site builder and the benchmarks."""
