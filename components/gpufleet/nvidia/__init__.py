"""The NVIDIA layer: NFD, the GPU Operator or the device plugin, and their configuration."""
