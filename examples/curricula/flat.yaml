# yaml-language-server: $schema=schema.json
# One stage with no limits, so that only the sampler steers.
version: 1
stages:
  - name: everything
