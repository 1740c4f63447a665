"""The check that every measure's notebook makes: measuring changes nothing."""

import random
from collections.abc import Callable
from contextlib import suppress

import numpy as np
import torch
from torch import Tensor, nn


def assert_untouched(measure: Callable[[nn.Module], object], model: nn.Module) -> None:
    "Assert that `measure` leaves `model`, its gradients and the global random state as found, also when it fails."

    def state() -> list[object]:
        tensors = [*model.state_dict().values(), *(p.grad for p in model.parameters()), torch.get_rng_state()]
        modules = [(m.training, len(m._forward_hooks), len(m._forward_pre_hooks)) for m in model.modules()]
        flags = [p.requires_grad for p in model.parameters()], torch.is_grad_enabled()
        values = [None if tensor is None else tensor.tolist() for tensor in tensors]
        return [
            values,
            modules,
            flags,
            random.getstate(),
            [np.asarray(part).tolist() for part in np.random.get_state()],
        ]

    class Failure(BaseException):
        pass

    def count(*_: object) -> None:
        passes.append(torch.rand(1))  # a model may draw random numbers too
        if len(passes) == failing:
            raise Failure

    for parameter in model.train().parameters():
        parameter.grad = torch.ones_like(parameter)
    with model.register_forward_hook(count):
        before, passes, failing = state(), list[Tensor](), 0
        measure(model)
        assert passes and state() == before, "The measure changed something, or never ran the model."
        for failing in sorted({1, 2, 3, len(passes)} & set(range(len(passes) + 1))):
            passes.clear()
            with suppress(Failure):
                measure(model)
            assert len(passes) == failing and state() == before, f"A failure in pass {failing} changed something."
