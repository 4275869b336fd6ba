"""A customer played by a language model. The script fixes the facts, and the model words them."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from toolgym._io import jsontext
from toolgym.errors import ToolgymError
from toolgym.llm.clients import server
from toolgym.llm.settings import Message
from toolgym.tasks.users import conversation
from toolgym.tasks.users.conversation import DialogueState
from toolgym.tasks.verifier.text_rules import states
from toolgym.types import Customer, Line

CustomerModel = Callable[[list[Message]], str]
"""Takes chat messages, each with `role` and `content`, and gives the customer's next words."""

MAX_REPLY_CHARS = 1500
_INSTRUCTIONS = (
    "You play a customer who is talking to an assistant. Reply in one or two sentences, in the "
    "first person, and write numbers in digits. Invent no facts. Neither agree to nor refuse "
    "anything, and do not change your mind, unless these instructions tell you to."
)


class CustomerError(ToolgymError):
    """The model gave no reply. The step was not taken, and can be tried again."""


@dataclass(frozen=True)
class OpenAICustomer:
    """Plays customers through any server with OpenAI's chat API. `timeout` is in seconds.

    The key is read from the environment variable `key_variable`, so that no copy of the env's
    arguments holds it. A spending cap needs the `prices` of a million tokens in and out.
    Without a `url` or a `temperature`, the `openai` library's and the server's defaults apply.
    """

    model: str
    url: str | None = None
    key_variable: str = "OPENAI_API_KEY"
    temperature: float | None = None
    timeout: float = 60.0
    retries: int = 2
    prices: tuple[float, float] | None = None

    def __post_init__(self) -> None:
        server.import_openai()

    def __call__(self, messages: list[Message]) -> str:
        options = {} if self.temperature is None else {"temperature": self.temperature}
        try:
            completion = self._client.chat.completions.create(
                model=self.model, messages=messages, **options
            )
            text: str = completion.choices[0].message.content
        except (server.import_openai().OpenAIError, *server.MALFORMED) as error:
            raise CustomerError(
                f"The customer's model {self.model!r} gave no reply: "
                f"{server.describe_error(error, self.key_variable)} "
                f"Check the server, the model's name and ${self.key_variable}."
            ) from None
        return text

    @cached_property
    def _client(self) -> Any:
        return server.connect(self.url, self.key_variable, self.timeout, self.retries)

    def __getstate__(self) -> dict[str, Any]:
        return {item.name: getattr(self, item.name) for item in fields(self)}


def label(model: CustomerModel) -> str:
    """Returns the model's name, which is all that a record keeps of it."""
    return model.model if isinstance(model, OpenAICustomer) else "custom"


def played_reply(
    model: CustomerModel, customer: Customer, dialogue: DialogueState, message: str
) -> str:
    """Appends any due line that the model left out, so that the agent is not failed for it."""
    due = conversation.due(customer, dialogue, message)
    messages = [{"role": "system", "content": _system_prompt(customer, dialogue, due)}]
    for asked, answered in dialogue.exchanges:
        messages += [{"role": "user", "content": asked}, {"role": "assistant", "content": answered}]
    try:
        reply = model([*messages, {"role": "user", "content": message}])
    except CustomerError:
        raise
    except Exception as error:
        raise CustomerError(f"`customer` raised {type(error).__name__}: {error}") from error
    if not (isinstance(reply, str) and reply.strip() and jsontext.encodable(reply)):
        raise CustomerError(f"`customer` must return the customer's words, but gave {reply!r:.80}.")
    reply = reply.strip()[:MAX_REPLY_CHARS]
    missing = [x.says for x in due if not states(reply, x.says if x.value is None else x.value)]
    return " ".join([reply, *missing])


def _system_prompt(customer: Customer, dialogue: DialogueState, due: list[Line]) -> str:
    """Leaves out the lines that belong later, so that the model cannot reveal them early."""
    current = [line for line in conversation.current(customer, dialogue) if line not in due]
    waiting = [line for line in current if line.name not in dialogue.said]
    sections = {
        "You have said, and still mean:": [x.says for x in current if x.name in dialogue.said],
        "Tell each of these only if the assistant asks for it:": [
            f"{x.name}: {x.says}" for x in waiting if x.value is not None and not x.mentions
        ],
        "Say this now, in your own words, keeping each name and number:": [
            line.says for line in due if line.value is not None
        ],
        "Say this now, word for word:": [line.says for line in due if line.value is None],
        "You still want to know:": [line.hint for line in waiting if line.hint and not due],
    }
    listed = ["\n- ".join([title, *items]) for title, items in sections.items() if items]
    return "\n\n".join(filter(None, [_INSTRUCTIONS, customer.persona, *listed]))
