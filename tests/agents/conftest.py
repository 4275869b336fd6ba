import pytest
import torch

from toolgym.agents.compact.agent import CompactAgent
from toolgym.agents.compact.encoder import PhraseEncoder
from toolgym.agents.compact.model import Network
from toolgym.learning import pretrained
from toolgym.learning.devices import Device
from toolgym.learning.optimizer import Optimizer


@pytest.fixture(scope="module")
def learner():
    encoder = PhraseEncoder(*pretrained.load_encoder("google/bert_uncased_L-2_H-128_A-2"))

    def new(envs, precision="fp32"):
        torch.manual_seed(0)
        network = Network(encoder.width)
        agent = CompactAgent(network, encoder, envs.tools, Device.named("auto", precision))
        return agent, Optimizer(network.heads(), 1.0)

    return new
