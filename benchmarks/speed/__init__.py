"""The speed benchmark: `make bench`. docs/speed.md explains its figures."""
