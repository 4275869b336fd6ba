"""Tiny random language models, with a small tokenizer that knows the calculator's prompt."""

import re
import sys
from collections import Counter
from contextlib import nullcontext
from functools import cache
from pathlib import Path

import torch
import transformers
import trl
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers

from tests.support.helpers import ROOT
from toolgym.agents.lm.sampling import Reply

SIZES = {"hidden_size": 48, "intermediate_size": 64, "num_hidden_layers": 2, "head_dim": 12}
SIZES |= {"num_attention_heads": 4, "num_key_value_heads": 2, "sliding_window": None}
EXPERTS = {"num_experts": 4, "num_local_experts": 4, "num_experts_per_tok": 2}
KINDS = {"mixtral": EXPERTS, "qwen3_moe": EXPERTS | {"moe_intermediate_size": 16}}
# With a network of only loopback, as the launcher listens on every address.
TWO_PROCESSES = ["bwrap", "--dev-bind", "/", "/", "--unshare-net", sys.executable]
TWO_PROCESSES += ["-m", "torch.distributed.run", "--nproc-per-node=2"]


class Noise:
    """A reward that tells any two replies apart, so that even a random model has advantages."""

    name = "noise"

    def __call__(self, batch):
        return [sum(each.episode.steps[-1].arguments.encode()) % 97 / 97 for each in batch]


def published(name):
    """A real model's chat template, from those that TRL ships."""
    return (Path(trl.__file__).parent / "chat_templates" / f"{name}.jinja").read_text()


@cache
def _vocabulary():
    bpe = Tokenizer(models.BPE())
    bpe.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    bpe.decoder = decoders.ByteLevel()
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    files = ["specs/calculator.yaml", "toolgym/tools/control.py", "toolgym/adapters/dialogue.py"]
    trainer = trainers.BpeTrainer(vocab_size=900, initial_alphabet=alphabet, show_progress=False)
    bpe.train([str(ROOT / file) for file in files], trainer)
    return bpe.to_str()


def tokenizer(template="smollm2"):
    text = published(template) if template else ""
    marks = r"<\|\w+\|?>|<\w+\|>|<\uff5c[\w\u2581]+\uff5c>|<\w+_of_turn>|\[/?[A-Z_]{4,}\]"
    special_tokens = re.findall(rf"{marks}|</?tool_response>|</assistant>", text)
    wrapped = transformers.PreTrainedTokenizerFast(
        tokenizer_object=Tokenizer.from_str(_vocabulary()), bos_token="<s>", eos_token="</s>"
    )
    wrapped.add_tokens(sorted(set(special_tokens)), special_tokens=True)
    wrapped.chat_template = text or None
    return wrapped


def tiny(folder, kind="llama", template="smollm2", **sizes):
    chat_tokenizer = tokenizer(template)
    ids = {"vocab_size": len(chat_tokenizer), "eos_token_id": chat_tokenizer.eos_token_id}
    ids |= {"bos_token_id": chat_tokenizer.bos_token_id, "pad_token_id": None}
    config = transformers.AutoConfig.for_model(kind, **SIZES | KINDS.get(kind, {}) | ids | sizes)
    torch.manual_seed(0)
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    chat_tokenizer.save_pretrained(folder)
    return str(folder)


def scripted(reply):
    """In place of a model's `sampler`. `reply` maps an episode's key and turn to tokens."""

    class Sampler:
        def __init__(self):
            self.asked, self.turns = [], Counter()

        def ask(self, key, context, rng):
            self.asked.append(key)

        def end(self, key):
            pass

        def replies(self):
            keys, self.asked = self.asked, []
            self.turns.update(keys)
            return {key: Reply(reply(key, self.turns[key] - 1), []) for key in keys}

    return lambda *_: nullcontext(Sampler())


def encoder(folder):
    """A random BERT, for the compact agent."""
    letters = "abcdefghijklmnopqrstuvwxyz0123456789"
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{c}" for c in letters)]
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1}
    config = transformers.BertConfig(vocab_size=len(words), num_attention_heads=2, **sizes)
    transformers.BertModel(config).save_pretrained(folder)
    transformers.BertTokenizer(vocab={word: n for n, word in enumerate(words)}).save_pretrained(
        folder
    )
    return str(folder)
