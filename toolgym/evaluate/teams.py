"""A team: a planner that calls no API itself, and hands each step to a worker with a few tools."""

from typing import Any

from toolgym._io import jsontext
from toolgym.adapters.dialogue import Dialogue
from toolgym.env.spaces import Observation
from toolgym.evaluate.agents import Agent, Team
from toolgym.evaluate.model_agents import ModelAgent
from toolgym.llm.settings import Answer, Conversation
from toolgym.tools import control
from toolgym.tools.actions import Invalid, parse_arguments
from toolgym.types import Json, Status, Tool

_DELEGATE = Tool(
    "delegate",
    "Hand one step to a worker, and wait for its report.",
    {
        "type": "object",
        "properties": {
            "step": {
                "type": "string",
                "description": "What to do and what to report, with the ids and values it needs.",
            },
            "tools": {"type": "array", "items": {"type": "string"}, "minItems": 1},
        },
        "required": ["step", "tools"],
    },
)
_PLANNER = (
    "You plan, and workers act. Give each step to a worker with {delegate}, naming at most {limit} "
    "of the tools below. A worker sees only that step, and remembers nothing."
)
_WORKER = (
    "Do this step with the tools, and nothing more. Then reply without a call: report what you "
    "did, and the ids and values that were asked for, or why it could not be done."
)
_SUMMARY_CHARS = 120


class TeamAgent(ModelAgent):
    """Only calls to the env are steps. A call outside its maker's role costs an invalid one."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        assert self._agent.team
        self._team: Team = self._agent.team
        tools, observation = self._tools, self._observation
        self._delegate = _DELEGATE if _DELEGATE.name not in tools else _renamed(_DELEGATE)
        rules = _PLANNER.format(delegate=self._delegate.name, limit=self._team.worker_tools)
        listed = (
            f"- {tool.name}: {tool.description.partition(chr(10))[0][:_SUMMARY_CHARS]}"
            for tool in map(tools.offered, map(tools.index, self._available()))
        )
        self._system = "\n".join([f"{self._system}\n\n{rules}".strip(), *listed])
        mask = [bool(on) and name in control.NAMES for name, on in self._offer()]
        self._planner = self._dialogue = Dialogue(
            tools,
            observation["task"],
            mask,
            self._dialogue.has_customer,
            self._system,
            [self._delegate],
        )
        self._planner_tools = self._planner.tools
        # A worker may report with no call, so delegating has a limit of its own.
        self._delegations_left: int = observation["steps_left"]
        self._mistake: str | None = None

    @property
    def model(self) -> Agent:
        is_planning = self._dialogue is self._planner
        return self._agent if is_planning else self._team.worker or self._agent

    @property
    def action(self) -> dict[str, str] | None:
        action = self._dialogue.action
        return (
            {"tool": "", "arguments": action["arguments"]} if action and self._mistake else action
        )

    def take(self, answer: Answer) -> bool:
        can_go_on = super().take(answer)
        self._hand_over()
        return can_go_on

    def observe(self, observation: Observation, status: Status, is_over: bool) -> None:
        error = {"result": jsontext.dumps({"error": self._mistake})} if self._mistake else {}
        super().observe(observation | error, status, is_over)
        self._hand_over()

    def _prompt(self) -> tuple[Conversation, list[Json]]:
        history, tools = super()._prompt()
        # What the planner finds with a search is for its workers.
        return history, self._planner_tools if self._dialogue is self._planner else tools

    def _hand_over(self) -> None:
        """Goes on until a model must be asked, or the next action is for the env."""
        self._mistake = None
        while action := self._dialogue.action:
            tool, is_planning = action["tool"], self._dialogue is self._planner
            try:
                if is_planning and tool == self._delegate.name:
                    self._dialogue = self._worker(parse_arguments(tool, action["arguments"]))
                elif not is_planning and tool == control.FINISH.name:
                    self._report(parse_arguments(tool, action["arguments"]).get("answer", ""))
                else:
                    return self._check_role(tool)
            except Invalid as mistake:
                self._mistake = str(mistake)
                return None
        return None

    def _check_role(self, tool: str) -> None:
        names = [schema["function"]["name"] for schema in self._prompt()[1]]
        if tool and tool not in names:
            raise Invalid(f"You cannot call {tool!r:.80}. Your tools are {', '.join(names)}.")

    def _worker(self, arguments: dict[str, Json]) -> Dialogue:
        if problems := self._delegate.validate(arguments):
            raise Invalid(f"Invalid arguments for {self._delegate.name}: {'; '.join(problems)}")
        names, limit = set(arguments["tools"]), self._team.worker_tools
        if unknown := names.difference(self._available()):
            raise Invalid(f"Workers have no tool {min(unknown)!r:.80}. Name those in the list.")
        if len(names) > limit:
            raise Invalid(f"A worker takes at most {limit} tools. Split the step.")
        if not self._delegations_left:
            raise Invalid("No more steps can be delegated. Give the final answer.")
        self._delegations_left -= 1
        mask = [name in names for name in self._tools]
        return Dialogue(self._tools, arguments["step"], mask, False, _WORKER)

    def _report(self, report: Json) -> None:
        self._dialogue = self._planner
        self._planner.observe(jsontext.shorten({"report": report}), "ok")

    def _offer(self) -> list[tuple[str, int]]:
        return list(zip(self._tools, self._observation["tool_mask"], strict=True))

    def _available(self) -> list[str]:
        return [name for name, is_on in self._offer() if is_on and name not in control.NAMES]


def _renamed(tool: Tool) -> Tool:
    return Tool(f"{tool.name}_to_worker", tool.description, tool.parameters)
