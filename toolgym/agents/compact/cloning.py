"""Behaviour cloning: the expert's episodes, and the loop that learns from them."""

from collections.abc import Collection, Iterator, Sequence
from random import Random
from statistics import fmean

import torch
from torch import Tensor

from toolgym.agents.compact.agent import CompactAgent, Decision
from toolgym.agents.compact.demo_sampler import Demonstration, DemoSampler, DemoStep
from toolgym.agents.progress import PhaseState, Update
from toolgym.agents.returns import reward_of
from toolgym.agents.settings import SEED_STRIDE, Training
from toolgym.env.vector import ToolUseVectorEnv
from toolgym.learning.optimizer import Optimizer

# A detour comes only in an episode's first steps, and only with enough steps left to recover.
_DETOUR_WINDOW, _RECOVERY_STEPS = 3, 5
_WARMUP_UPDATES, _DECAY_SHARE, _LOG_EVERY = 30, 0.6, 20


def demonstrate(
    agent: CompactAgent, envs: ToolUseVectorEnv, config: Training
) -> Iterator[Demonstration | None]:
    """Yields the expert's episodes in starting order, so the first few are not the shortest.

    An episode that the expert does not win, as with a task that has no calls, is yielded as None.
    Now and then a wrong call replaces the expert's, and the expert then shows how to recover.
    """
    observations, _ = envs.reset(seed=config.seed * SEED_STRIDE)
    trajectories: list[list[tuple[Decision, float]]] = [[] for _ in range(envs.num_envs)]
    episode_ids, ended = list(range(envs.num_envs)), dict[int, Demonstration | None]()
    next_to_yield, rng, detoured = 0, Random(config.seed), set[int]()
    while True:
        actions = envs.expert_actions()
        states, views = agent.observe(observations)
        for slot, action in enumerate(actions):
            if action:
                decision = agent.decision_from_action(states[slot], views[slot], action)
                trajectories[slot].append((decision, 0.0))  # The reward comes after the step.
                can_recover = observations["steps_left"][slot] > _RECOVERY_STEPS
                is_early = len(trajectories[slot]) <= _DETOUR_WINDOW
                if is_early and can_recover and rng.random() < config.detours:
                    actions[slot] = agent.detour(states[slot], views[slot], action, rng)
                    detoured.add(episode_ids[slot])
        observations, rewards, terminated, truncated, info = envs.step(actions)
        rewards = reward_of(rewards, info, config)
        for slot, action in enumerate(actions):
            if action:
                trajectories[slot][-1] = trajectories[slot][-1][0], float(rewards[slot])
            if terminated[slot] or truncated[slot]:
                episode_id, steps, trajectories[slot] = episode_ids[slot], trajectories[slot], []
                steps = steps if info["success"][slot] or episode_id in detoured else []
                steps = _with_returns(steps, config.gamma)
                spec = envs.episode_of(slot).spec
                ended[episode_id] = (
                    Demonstration(f"{spec.pack}/{spec.family}", steps) if steps else None
                )
                episode_ids[slot] = max(episode_ids) + 1
        while next_to_yield in ended:
            yield ended.pop(next_to_yield)
            next_to_yield += 1


def _with_returns(steps: Sequence[tuple[Decision, float]], gamma: float) -> list[DemoStep]:
    """Replaces each step's reward with the discounted return from that step."""
    demo_steps, discounted = [], 0.0
    for decision, reward in reversed(steps):
        discounted = reward + gamma * discounted
        demo_steps.append((decision, discounted))
    return demo_steps[::-1]


def clone(
    agent: CompactAgent,
    optimizer: Optimizer,
    demos: Sequence[Demonstration],
    heads: Collection[str],
    config: Training,
    phase_state: PhaseState,
    budget_seconds: float,
) -> Iterator[Update]:
    """Trains `heads` on the demonstrations. It resumes from `phase_state`, and updates it."""
    batch_size, num_blind = config.clone_batch, config.num_blind
    sampler = DemoSampler(demos, phase_state.topic_losses)
    num_updates = max(config.clone_epochs * sampler.count // batch_size, config.clone_updates)
    losses = []
    for update in range(phase_state.updates, num_updates):
        done = max(update / num_updates, phase_state.seconds / budget_seconds)
        if done >= 1:
            break
        topics, steps = sampler.sample(batch_size, Random(config.seed * SEED_STRIDE + update))
        decisions, returns = zip(*steps, strict=True)
        nll, values = losses_of(agent, decisions, heads, config)
        value_loss = 0 if values is None else (values - values.new_tensor(returns)).square()
        lr = config.clone_lr * schedule(update, done)
        optimizer.step((nll + value_loss).mean(), dict.fromkeys(heads, lr))
        sampler.update_losses(topics[num_blind:], nll[num_blind:].tolist())
        phase_state.updates = update + 1
        losses.append(nll.mean().item())
        should_log = (update + 1) % _LOG_EVERY == 0
        yield Update(done, {"updates": update + 1, "loss": fmean(losses)} if should_log else {})
        losses = [] if should_log else losses


def losses_of(
    agent: CompactAgent, decisions: Sequence[Decision], heads: Collection[str], config: Training
) -> tuple[Tensor, Tensor | None]:
    """Each decision's negative log-likelihood under `heads`, and the tool head's values."""
    batch = agent.batch([decision.view for decision in decisions], config.num_blind)
    agent.network.train().set_dropout(config.dropout)
    nll, values = torch.zeros(len(decisions), device=agent.device.torch_device), None
    if "arguments" in heads:
        nll = nll - agent.evaluate_arguments(batch, decisions).log_prob
    if "tool" in heads:
        tool = agent.evaluate_tools(batch, decisions)
        nll, values = nll - tool.log_prob, tool.value
    return nll, values


def schedule(update: int, done: float) -> float:
    """The learning rate, as a share of its peak."""
    return min((update + 1) / _WARMUP_UPDATES, 1.0, (1 - done) / _DECAY_SHARE)
