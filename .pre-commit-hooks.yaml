- id: gpufleet-check
  name: gpufleet check
  description: Refuse GPU stacks that cannot work, offline.
  entry: gpufleet check
  language: python
  files: (^|/)Pulumi\.[^/]+\.ya?ml$
  exclude: \.deploy\.ya?ml$
  require_serial: true
