- id: gpufleet-check
  name: gpufleet check
  description: Refuse GPU stacks that cannot work, offline.
  entry: gpufleet check
  language: python
  # A base can have any name, and an edit of it changes stacks that were not edited. So all stacks are checked.
  files: \.ya?ml$
  pass_filenames: false
