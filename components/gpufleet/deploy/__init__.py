"""What every Pulumi component of gpufleet shares."""
