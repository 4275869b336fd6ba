from typing import Any

from toolgym.runtime import ToolError, World


def read_room(args: dict[str, Any], world: World) -> Any:
    room = world.get("rooms", args["room"])
    if room is None:
        raise ToolError(f"No such room. There are: {', '.join(world.rows('rooms'))}.")
    return room


def set_target(args: dict[str, Any], world: World) -> Any:
    room = read_room(args, world) | {"degrees": args["degrees"]}
    world.put("rooms", args["room"], room)
    return room
