"""The host's side of the sandbox: the Docker and local backends, behind one interface."""
