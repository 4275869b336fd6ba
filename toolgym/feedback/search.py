"""Values an episode's steps by Monte Carlo tree search over snapshots, and blames one."""

import json
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any

from toolgym.env.records.replay import replay
from toolgym.env.single import ToolUseEnv
from toolgym.env.spaces import Observation
from toolgym.env.state import Snapshot
from toolgym.errors import ToolgymError
from toolgym.feedback.labels import Alternative, Labels, StepLabel, described
from toolgym.tools import actions
from toolgym.types import Episode

Proposer = Callable[[ToolUseEnv, Observation], Any]
"""Any policy. `env.episode` holds the history, and returning None abandons the episode."""
Action = tuple[str, str]
_EXPLORATION = 0.7


class ReplayDiverged(ToolgymError):
    """The episode does not replay as recorded, so its states cannot be reached."""


def expert(env: ToolUseEnv, _: Observation) -> Any:
    return env.expert_action()


def random(env: ToolUseEnv, observation: Observation) -> Any:
    return env.action_space.sample(observation["tool_mask"])


@dataclass(slots=True)
class _TreeNode:
    """`outcome` is set once the episode has ended. `shortest` is the length of the shortest win."""

    snapshot: Snapshot | None
    outcome: bool | None
    visits: int = 0
    wins: int = 0
    proposals: int = 0
    shortest: float = math.inf
    children: dict[Action | None, "_TreeNode"] = field(default_factory=dict)

    @property
    def value(self) -> float:
        return self.wins / self.visits if self.outcome is None else float(self.outcome)


class Search:
    """Labels an episode's steps by Monte Carlo tree search among the proposer's actions.

    `env` must be made like the one that played the episodes, and should record nothing.

    A failure is blamed on the largest drop in value among the steps where another action wins.
    Steps where that action wins with the later ones unchanged come first, so a missed write is
    blamed and not the `finish` after it. If no action is found to win, no step is blamed.
    """

    def __init__(self, env: ToolUseEnv, proposer: Proposer = expert, simulations: int = 16) -> None:
        if simulations < 1:
            raise ToolgymError(f"A search needs 1 simulation or more, not {simulations}.")
        self._env, self._proposer, self._simulations = env, proposer, simulations

    def label(self, episode: Episode) -> Labels:
        taken = [(step.tool, step.arguments) for step in episode.steps]
        states = self._states(episode, taken)
        for state in states:
            for _ in range(self._simulations if state.outcome is None else 0):
                self._simulate(state)
        # What can be reached from a later state can be reached from an earlier one.
        shortest = list(accumulate((state.shortest for state in reversed(states)), min))[::-1]
        steps = tuple(map(_label, states, states[1:], taken, shortest, shortest[1:]))
        labels = described(Labels("search", steps), episode, self._env.tools)
        candidates = [n for n, step in enumerate(steps) if step.better]
        if episode.won is not False or not candidates:
            return labels
        # A proposer can make up for a missed step until the end, which would put the blame on the
        # last step. So prefer steps whose replacement alone wins the episode.
        fixable = [n for n in candidates if self._is_fixable(states[n], taken[n + 1 :])]
        drops = {n: states[n].value - states[n + 1].value for n in fixable or candidates}
        return replace(labels, blamed=max(drops, key=drops.__getitem__))

    def _states(self, episode: Episode, taken: Sequence[Action]) -> list[_TreeNode]:
        if divergence := replay(self._env, episode):
            raise ReplayDiverged(f"it diverges at step {divergence.step}, in its {divergence.part}")
        self._env.reset(options={"episode": episode})
        states = [self._current_node()]
        for action in taken:
            self._step(action)
            states.append(self._current_node())
        return states

    def _simulate(self, root: _TreeNode) -> None:
        """One UCT simulation. Each node gets about 2 * sqrt(visits) proposed actions."""
        path, ending = [root], None
        while ending is None and (node := path[-1]).outcome is None:
            assert node.snapshot
            if node.proposals > 2 * math.sqrt(node.visits):
                path.append(max(node.children.values(), key=lambda child: _ucb(child, node)))
                continue
            node.proposals += 1
            action = self._propose(self._env.restore(node.snapshot))
            if action not in node.children:
                node.children[action], ending = self._expand(action)
            path.append(node.children[action])
        ending = ending or path[-1].shortest
        for node in path:
            node.visits += 1
            node.wins += ending < math.inf
            node.shortest = min(node.shortest, ending)

    def _expand(self, action: Action | None) -> tuple[_TreeNode, float]:
        """The node after the action, and the `_length` of a rollout from there."""
        if action is None:
            return _TreeNode(None, False), math.inf
        observation, node = self._step(action), self._current_node()
        while not self._env.episode.end and (action := self._propose(observation)):
            observation = self._step(action)
        return node, _length(self._env.episode)

    def _is_fixable(self, state: _TreeNode, rest: Sequence[Action]) -> bool:
        """Whether another action here wins when all the later actions stay the same."""
        for child in state.children.values():
            if child.outcome:
                return True
            if child.snapshot and child.wins:
                self._env.restore(child.snapshot)
                for action in rest:
                    if not self._env.episode.end:
                        self._step(action)
                if self._env.episode.success:
                    return True
        return False

    def _propose(self, observation: Observation) -> Action | None:
        action = self._proposer(self._env, observation)
        return None if action is None else _canonical(actions.as_text(action, self._env.tools))

    def _step(self, action: Action) -> Observation:
        return self._env.step({"tool": action[0], "arguments": action[1]})[0]

    def _current_node(self) -> _TreeNode:
        episode = self._env.episode
        if episode.end:
            return _TreeNode(None, episode.success, shortest=_length(episode))
        return _TreeNode(self._env.snapshot(), None)


def _length(episode: Episode) -> float:
    """The number of steps if the episode was won, and infinity otherwise."""
    return len(episode.steps) if episode.success else math.inf


def _label(
    state: _TreeNode, after: _TreeNode, taken: Action, shortest_before: float, shortest_after: float
) -> StepLabel:
    """Labels a step, given the lengths of the shortest known wins before and after it."""
    canonical = _canonical(taken)
    others = [
        (child.value, action)
        for action, child in state.children.items()
        if action and action != canonical
    ]
    value, action = max(others, default=(0.0, canonical))
    is_better = value > 0 and value >= after.value
    better = Alternative(*action, round(value, 4)) if is_better else None
    value_ratio = min(after.value / state.value, 1.0) if state.value else 1.0
    credit = (
        None
        if shortest_before == math.inf
        else round(value_ratio * (shortest_after == shortest_before), 4)
    )
    return StepLabel(round(after.value, 4), round(state.value, 4), better, credit)


def _ucb(child: _TreeNode, parent: _TreeNode) -> float:
    return child.value + _EXPLORATION * math.sqrt(math.log(parent.visits + 1) / child.visits)


def _canonical(action: Action) -> Action:
    """Normalises the spacing and key order of the arguments, so that equal calls compare equal."""
    try:
        arguments = actions.parse_arguments(*action)
    except actions.Invalid:
        return action
    return action[0], json.dumps(arguments, ensure_ascii=False, sort_keys=True)
