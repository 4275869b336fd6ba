"""What runs inside the sandbox. Standard library only, Python 3.9 or later.

A pack's handlers import these names, which work the same on the host and in a container.
"""

from toolgym.runtime.world import EPOCH, SCRATCH, ToolError, World, key_order, same

__all__ = ["EPOCH", "SCRATCH", "ToolError", "World", "key_order", "same"]
