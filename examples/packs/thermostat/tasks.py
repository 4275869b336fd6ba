from random import Random

from toolgym import Call, Change, Family, Goal, Task

ROOMS = ["attic", "hall", "kitchen", "study"]
WORDINGS = {
    "train": 'Make the room "{0}" as warm as the room "{1}".',
    "test": 'The room "{0}" should get the same target as "{1}".',
}


def match_rooms(rng: Random, split: str) -> Task:
    targets = dict(zip(ROOMS, rng.sample(range(15, 26), 4), strict=True))
    room, model = rng.sample(ROOMS, 2)
    return Task(
        instruction=WORDINGS[split].format(room, model),
        state={"rooms": {name: {"degrees": degrees} for name, degrees in targets.items()}},
        goal=Goal(changes=[Change("rooms", room, {"degrees": targets[model]})]),
        solution=[
            Call("read_room", {"room": model}),
            Call("set_target", {"room": room, "degrees": targets[model]}),
        ],
    )


FAMILIES = [Family("match_rooms", 1, ["read_room", "set_target"], match_rooms)]
