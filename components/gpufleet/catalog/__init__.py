"""Dated tables, and look-ups in them. `data/README.md` gives the origin of each."""
