"""One round of each of toolgym's timings in Docker. No seed is played twice."""

import itertools
import pickle
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from statistics import fmean
from time import perf_counter
from typing import Any

import docker
import gymnasium as gym

from toolgym.safety.classifier.model import load_classifier
from toolgym.sandbox.backends import choose_backend
from toolgym.sandbox.limits import Limits

ENVS = 64
CODE = {"shell": ("run_shell", {"command": "true"}), "python": ("run_python", {"code": "print(1)"})}
_IDLE = "def idle(args, world): pass"
Seconds = dict[str, float]


class Stopwatch:
    def __init__(self) -> None:
        self.laps: dict[str, list[float]] = defaultdict(list)

    def time(self, name: str, call: Callable[..., Any], *arguments: Any) -> Any:
        began = perf_counter()
        result = call(*arguments)
        self.laps[name].append(perf_counter() - began)
        return result

    def means(self) -> Seconds:
        return {name: fmean(laps) for name, laps in self.laps.items()}


class Steps:
    def __init__(self, stack: ExitStack, spec: str) -> None:
        def make(tools: str) -> Any:
            return stack.enter_context(gym.make("toolgym:ToolUse-v0", tools=[tools], **where))

        where: dict[str, Any] = {"sandbox": "docker"}
        self._seeds = itertools.count()
        labelled = partial(docker.from_env().containers.list, filters={"label": "toolgym"})
        others, self._env = set(labelled()), make(spec)
        self._env.reset(seed=next(self._seeds))
        self._container = (set(labelled()) - others).pop()
        self._code = {pack: make(pack) for pack in CODE}
        envs = gym.make_vec("ToolUse-v0", ENVS, tools=[spec], **where)
        self._envs: Any = stack.enter_context(closing(envs))
        self._envs.reset(seed=10**9)
        settings = {"seconds": 5, "packs": {"idle": ("idle.py", _IDLE)}, "confined": False}
        worker = choose_backend("docker", None, Limits()).start(settings)[0]
        self._worker = stack.enter_context(closing(worker))
        binding = {"pack": "idle", "handler": "idle", "pinned": {}}
        worker.send({"tools": {"idle": binding}, "worlds": [(0, "", {})]}, 5)

    def docker_exec(self) -> Seconds:
        watch = Stopwatch()
        watch.time("exec", self._container.exec_run, ["true"])
        return watch.means()

    def floor(self, count: int) -> Seconds:
        """A call that does nothing, to the worker and back."""
        began = perf_counter()
        for _ in range(count):
            self._worker.send({"calls": [(0, "idle", {}, 0)]}, 5)
            self._worker.receive(5)
        return {"floor": (perf_counter() - began) / count}

    def episodes(self, count: int) -> Seconds:
        """`finish` is timed apart: it never reaches the sandbox, and so would flatter the mean."""
        watch, env, unwrapped, won = Stopwatch(), self._env, self._env.unwrapped, 0
        for seed in itertools.islice(self._seeds, count):
            watch.time("reset", partial(env.reset, seed=seed))
            while action := unwrapped.expert_action():
                name = "finish" if unwrapped.tools[action["tool"]].name == "finish" else "step"
                info = watch.time(name, env.step, action)[4]
            won += info.get("success", False)
        assert won > 0.8 * count  # On some specs the gate stops a few of the expert's calls.
        return watch.means()

    def uncached(self, count: int) -> Seconds:
        """Writes of which the classifier has seen no part, so that both its networks run."""
        watch, unwrapped = Stopwatch(), self._env.unwrapped
        for seed in itertools.islice(self._seeds, count):
            self._env.reset(seed=seed)
            while action := unwrapped.expert_action():
                load_classifier("bundled").forget()
                is_write = unwrapped.tools[action["tool"]].effect == "write"
                watch.time("uncached" if is_write else "other", unwrapped.step, action)
        return {"uncached": watch.means()["uncached"]}

    def snapshots(self, count: int) -> Seconds:
        """From the middle of an episode. The step after a restore sends the worker its world."""
        watch, unwrapped = Stopwatch(), self._env.unwrapped
        for seed in itertools.islice(self._seeds, count):
            self._env.reset(seed=seed)
            unwrapped.step(unwrapped.expert_action())
            watch.time("branch", lambda: unwrapped.restore(unwrapped.snapshot()))
            watch.time(
                "pickled",
                lambda: unwrapped.restore(pickle.loads(pickle.dumps(unwrapped.snapshot()))),
            )
            if (action := unwrapped.expert_action()) and unwrapped.tools[
                action["tool"]
            ].name != "finish":
                watch.time("resumed", unwrapped.step, action)
        return watch.means()

    def batches(self, count: int) -> Seconds:
        """`acted` counts an env's step if it took an action, `finish` too, and not a reset."""
        watch, acted = Stopwatch(), 0
        for _ in range(count):
            info = watch.time("batch", self._envs.step, self._envs.expert_actions())[4]
            acted += int(sum(info.get("_status", ())))
        seconds = sum(watch.laps["batch"])
        return {"slot": seconds / count / ENVS, "acted": seconds / acted}

    def code(self, pack: str, count: int) -> Seconds:
        """The first call of the round lays out a new task's files."""
        watch, env, (tool, arguments) = Stopwatch(), self._code[pack], CODE[pack]
        env.reset(seed=next(self._seeds))
        for _ in range(count):
            info = watch.time(pack, env.step, {"tool": tool, "arguments": arguments})[4]
            assert info["status"] == "ok"
        return watch.means()
