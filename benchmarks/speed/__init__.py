"""toolgym against its peers, and against its targets: `python -m benchmarks.speed SPEC`."""
