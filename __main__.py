"""Reads the stack's config, makes a GpuCluster and exports its outputs."""

from gpufleet.program import main

main()
