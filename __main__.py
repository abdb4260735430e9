"""Reads the stack's config, makes a GpuCluster and exports its outputs."""

import gc

# Importing the provider SDKs makes many objects and next to no garbage.
gc.set_threshold(500_000)

from gpufleet.program import main  # noqa: E402

main()
