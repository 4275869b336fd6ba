"""Writing tasks on a workspace, for packs like `files`, `shell` and `python`."""

from toolgym.tasks.workspaces.builder import WorkspaceBuilder, family
from toolgym.tasks.workspaces.names import note, picture, prose
from toolgym.tasks.workspaces.records import FOLDER, lines, name_of

__all__ = ["FOLDER", "WorkspaceBuilder", "family", "lines", "name_of", "note", "picture", "prose"]
