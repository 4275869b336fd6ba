"""A causal language model that transformers runs in this process."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import torch
import transformers
from jinja2 import TemplateError

from toolgym.errors import ToolgymError
from toolgym.learning import pretrained
from toolgym.learning.devices import Device
from toolgym.llm.formats import messages, prompted
from toolgym.llm.settings import Completion, Conversation, Failure, ModelSettings, Request


class Local:
    def __init__(self, settings: ModelSettings) -> None:
        device = Device.named(settings.device)
        dtype = torch.bfloat16 if device.bf16 else torch.float32
        model, tokenizer = pretrained.load(
            transformers.AutoModelForCausalLM, settings.name, dtype=dtype
        )
        if not tokenizer.chat_template:
            raise ToolgymError(f"{settings.name} has no chat template. Name an instruct model.")
        tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
        self._model, self._tokenizer = model.to(device.place).eval(), tokenizer
        self._room = getattr(model.config.get_text_config(), "max_position_embeddings", 1 << 30)

    @torch.no_grad()
    def complete(self, batch: Sequence[Request]) -> list[Completion]:
        tokenizer, sampling = self._tokenizer, batch[0].sampling
        given = tokenizer(
            list(map(self._prompt, batch)),
            add_special_tokens=False,
            padding=True,
            padding_side="left",
            return_tensors="pt",
        ).to(self._model.device)
        if (width := given.input_ids.shape[1]) + sampling.max_tokens > self._room:
            raise Failure(f"{width} tokens overflow the context length, {self._room}.", False)
        options: dict[str, Any] = {"do_sample": sampling.temperature > 0}
        if sampling.temperature:
            options |= {"temperature": sampling.temperature, "top_p": sampling.top_p, "top_k": 0}
        out = self._model.generate(
            **given,
            **options,
            max_new_tokens=sampling.max_tokens,
            pad_token_id=tokenizer.pad_token_id,
            return_dict_in_generate=True,
            output_logits=bool(sampling.choices),
        )
        ends = self._model.generation_config.eos_token_id
        ends = {*(ends if isinstance(ends, list) else [ends]), tokenizer.eos_token_id}
        found = []
        for row, ids in enumerate(out.sequences[:, width:].tolist()):
            length = next((n for n, token in enumerate(ids) if token in ends), len(ids))
            text = tokenizer.decode(ids[:length], skip_special_tokens=True)
            odds = self._odds(out.logits[0][row], sampling.choices) if sampling.choices else {}
            tokens = int(given.attention_mask[row].sum()), length
            found.append(Completion(text, odds, tokens, length == len(ids)))
        return found

    def close(self) -> None:
        del self._model

    def _prompt(self, request: Request) -> str:
        said, tools = request.messages, list(request.tools)
        if tools:
            with suppress(TemplateError, TypeError):
                native = self._render(messages.for_template(said), tools=tools)
                # Many templates drop the tools without a word.
                if native != self._render(messages.for_template(said)):
                    return native
            said = prompted.in_prompt(said, tools)
        try:
            return self._render(said)
        except TemplateError:  # Some templates have no place for a system prompt.
            joined = "\n\n".join(message["content"] for message in said[:2])
            return self._render([{"role": "user", "content": joined}, *said[2:]])

    def _render(self, said: Conversation, **more: Any) -> str:
        options = {"tokenize": False, "add_generation_prompt": True, "enable_thinking": False}
        text: str = self._tokenizer.apply_chat_template(said, **options, **more)
        return text

    def _odds(self, logits: torch.Tensor, choices: Sequence[str]) -> dict[str, float]:
        chances = logits.float().softmax(-1)
        ids = (self._tokenizer.encode(own, add_special_tokens=False)[-1] for own in choices)
        return {own: chances[n].item() for own, n in zip(choices, ids, strict=True)}
