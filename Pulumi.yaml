name: gpufleet
description: GPU Kubernetes from one short stack file
runtime:
  name: python
  options:
    virtualenv: .venv
stackConfigDir: stacks
