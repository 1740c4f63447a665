"""Check without a GPU that code would run on one, and never make the host wait for it.

A notebook imports this after `sys.path.append("../support")`. The stand-in is the `meta` device, whose tensors have
shapes and no values. CPU tensors stay real, unlike under `FakeTensorMode`, so parameters are drawn as usual.
It cannot see whether memory is pinned, what autocast would do, or a wait inside one of CUDA's own kernels.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import torch
from torch import Tag, Tensor
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

DEVICE, aten = torch.device("meta"), torch.ops.aten
MIXED, READ, COPY = "mixes devices", "reads values from the device", "is a blocking copy to the device"
_INDEXING = {aten.index, aten.index_put, aten.index_put_, aten._index_put_impl_}
_FILLING = {aten.fill_, aten.masked_fill, aten.masked_fill_}
_CLAMPING = {aten.clamp, aten.clamp_, aten.clamp_min, aten.clamp_min_, aten.clamp_max, aten.clamp_max_}
_READING = {aten._linalg_check_errors, aten._linalg_eigh, aten._linalg_svd}  # these wait, though no tag says so


class DeviceError(AssertionError):
    """On a GPU this would fail, or make the host wait."""


def _tensors(tree: Any) -> list[Tensor]:
    return [leaf for leaf in tree_leaves(tree) if isinstance(leaf, Tensor)]


def _copy_fault(source: Tensor, target: torch.device, non_blocking: bool) -> str | None:
    return None if source.device == target else READ if source.is_meta else None if non_blocking else COPY


def _fault(operator: Any, given: dict[str, Any]) -> str | None:
    """What is wrong with calling `operator` with the arguments `given`, if anything."""
    name, tensors, non_blocking = operator.overloadpacket, _tensors(given), given.get("non_blocking", False)
    if name is aten._to_copy:
        return _copy_fault(given["self"], given.get("device") or given["self"].device, non_blocking)
    if name is aten.copy_:
        return _copy_fault(given["src"], given["self"].device, non_blocking)
    on_host = [tensor for tensor in tensors if not tensor.is_meta]
    if len(on_host) == len(tensors) and given.get("device") != DEVICE:
        return None
    if name in _INDEXING:
        if given["self"].is_cpu or any(index.is_meta and index.dtype == torch.bool for index in tensors[1:]):
            return READ
        return COPY if on_host else None
    if name in _READING or {Tag.data_dependent_output, Tag.dynamic_output_shape} & set(operator.tags):
        return READ if given.get("output_size") is None else None
    if given.get("generator") is not None:  # which can only be the CPU's
        return MIXED
    if operator._schema.is_mutable and tensors[0].is_cpu:
        return MIXED
    binary = Tag.pointwise in operator.tags and len(tensors) == 2 and name not in _CLAMPING
    takes_scalars = binary or name in _FILLING  # from the CPU
    return MIXED if len(on_host) < len(tensors) and any(t.ndim or not takes_scalars for t in on_host) else None


class _Operators(TorchDispatchMode):
    """Sees each of PyTorch's operators, forward and backward."""

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        names, kwargs = [argument.name for argument in func._schema.arguments], kwargs or {}
        if fault := _fault(func, dict(zip(names, args, strict=False)) | kwargs):
            raise DeviceError(f"{func} {fault}")
        return func(*args, **kwargs)


class _Literals(TorchFunctionMode):
    """Sees Python's numbers become a tensor on the device, for which `meta` calls no operator."""

    def __torch_function__(self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func in (Tensor.__getitem__, Tensor.__setitem__) and args[0].is_meta:
            index = args[1] if isinstance(args[1], tuple) else (args[1],)
            scatters_number = _tensors(index) and args[2:] and not isinstance(args[2], Tensor)
            if scatters_number or any(isinstance(part, list | range) for part in index):
                raise DeviceError(f"Indexing with a list, or assigning a number to chosen places, {COPY}")
        result = func(*args, **(kwargs or {}))
        if func in (torch.tensor, torch.as_tensor, torch.asarray, Tensor.new_tensor) and result.is_meta:
            data = args[-1]
            if not (isinstance(data, Tensor) and data.is_meta):
                raise DeviceError(f"{func.__name__} {COPY}")
        return result


@contextmanager
def fake_device() -> Iterator[torch.device]:
    """Raise `DeviceError` on mixed devices, reads of the device's values, and blocking copies to it.

    Put models and data on `DEVICE` beforehand, since that copy blocks too.
    """
    start, run_backward = torch.autocast.__init__, torch.autograd._engine_run_backward

    def autocast(self: torch.autocast, device_type: str, *args: Any, **kwargs: Any) -> None:
        start(self, "cpu" if device_type == DEVICE.type else device_type, *args, **kwargs)  # `meta` has none

    def backward(*args: Any, **kwargs: Any) -> Any:
        with _Literals():  # PyTorch has left this mode on the way here, and hand-written backward passes need it
            return run_backward(*args, **kwargs)

    with (
        patch.object(torch.autocast, "__init__", autocast),
        patch.object(torch.autograd, "_engine_run_backward", backward),
        _Literals(),
        _Operators(),
    ):
        yield DEVICE
