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
from toolgym.llm.formats import messages, prompted, reasoning
from toolgym.llm.settings import ChatRequest, Completion, Conversation, Failure, ModelSettings


class TransformersBackend:
    def __init__(self, settings: ModelSettings) -> None:
        device = Device.named(settings.device)
        dtype = torch.bfloat16 if device.bf16 else torch.float32
        model, tokenizer = pretrained.load(
            transformers.AutoModelForCausalLM, settings.name, dtype=dtype
        )
        if not tokenizer.chat_template:
            raise ToolgymError(f"{settings.name} has no chat template. Name an instruct model.")
        tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
        self._model, self._tokenizer = model.to(device.torch_device).eval(), tokenizer
        self._max_context = getattr(
            model.config.get_text_config(), "max_position_embeddings", 1 << 30
        )

    @torch.no_grad()
    def complete(self, batch: Sequence[ChatRequest]) -> list[Completion]:
        tokenizer, sampling = self._tokenizer, batch[0].sampling
        prompts = list(map(self._prompt, batch))
        inputs = tokenizer(
            prompts,
            add_special_tokens=False,
            padding=True,
            padding_side="left",
            return_tensors="pt",
        ).to(self._model.device)
        if (prompt_length := inputs.input_ids.shape[1]) + sampling.max_tokens > self._max_context:
            raise Failure(
                f"{prompt_length} tokens overflow the context length, {self._max_context}.",
                kind="overflow",
            )
        options: dict[str, Any] = {"do_sample": bool(sampling.temperature)}
        if sampling.temperature:
            options |= {"temperature": sampling.temperature, "top_p": sampling.top_p, "top_k": 0}
        output = self._model.generate(
            **inputs,
            **options,
            max_new_tokens=sampling.max_tokens,
            pad_token_id=tokenizer.pad_token_id,
            return_dict_in_generate=True,
            output_logits=bool(sampling.choices),
        )
        stop_ids = self._model.generation_config.eos_token_id
        stop_ids = {
            *(stop_ids if isinstance(stop_ids, list) else [stop_ids]),
            tokenizer.eos_token_id,
        }
        completions = []
        for row, ids in enumerate(output.sequences[:, prompt_length:].tolist()):
            length = next((index for index, token in enumerate(ids) if token in stop_ids), len(ids))
            # Special tokens mark a model's calls and its reasoning.
            text = reasoning.left_open(prompts[row])[0] + tokenizer.decode(
                ids[:length], skip_special_tokens=not batch[row].tools
            )
            odds = (
                self._choice_probabilities(output.logits[0][row], sampling.choices)
                if sampling.choices
                else {}
            )
            tokens = int(inputs.attention_mask[row].sum()), length
            completions.append(
                Completion(text, odds=odds, tokens=tokens, is_cut=length == len(ids))
            )
        return completions

    def close(self) -> None:
        del self._model

    def _prompt(self, request: ChatRequest) -> str:
        conversation, tools = request.messages, list(request.tools)
        if tools:
            with suppress(TemplateError, TypeError):
                native = self._render(messages.for_template(conversation), tools=tools)
                # Many templates ignore the tools silently.
                if native != self._render(messages.for_template(conversation)):
                    return native
            conversation = prompted.in_prompt(conversation, tools)
        try:
            return self._render(conversation)
        except TemplateError:  # Some templates do not accept a system prompt.
            joined = "\n\n".join(message["content"] for message in conversation[:2])
            return self._render([{"role": "user", "content": joined}, *conversation[2:]])

    def _render(self, conversation: Conversation, **template_arguments: Any) -> str:
        options = {"tokenize": False, "add_generation_prompt": True, "enable_thinking": False}
        text: str = self._tokenizer.apply_chat_template(
            conversation, **options, **template_arguments
        )
        return text

    def _choice_probabilities(
        self, logits: torch.Tensor, choices: Sequence[str]
    ) -> dict[str, float]:
        probabilities = logits.float().softmax(-1)
        ids = (self._tokenizer.encode(choice, add_special_tokens=False)[-1] for choice in choices)
        return {
            choice: probabilities[token].item() for choice, token in zip(choices, ids, strict=True)
        }
