"""Whether training on toolgym's tasks carries over to an outside benchmark."""
