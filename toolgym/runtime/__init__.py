"""What runs inside the sandbox. Standard library only, Python 3.9 or later.

A pack's handlers import these two names, which work the same on the host and in a container.
"""

from toolgym.runtime.world import ToolError, World

__all__ = ["ToolError", "World"]
