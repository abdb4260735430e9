"""The live check is the same for all of Google Cloud."""

from gpufleet.platforms.google.live import check

__all__ = ["check"]
