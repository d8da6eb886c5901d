"""On a GPU, launching a step's kernels takes longer than running them. A CUDA graph launches them all at once."""

from collections.abc import Callable

import torch

# Recording costs about two steps, which a very short reply would not repay.
PLAIN_CALLS = 3


class Replayed:
    """A function of tensors whose shapes stay the same. Its result is overwritten by the next call."""

    def __init__(self, function: Callable[..., torch.Tensor]) -> None:
        self._function, self._calls = function, 0

    def __call__(self, *inputs: torch.Tensor) -> torch.Tensor:
        self._calls += 1
        if self._calls <= PLAIN_CALLS or not inputs[0].is_cuda:
            return self._function(*inputs)
        if self._calls == PLAIN_CALLS + 1:
            self._inputs, self._graph = [one.clone() for one in inputs], torch.cuda.CUDAGraph()
            with torch.cuda.graph(self._graph, capture_error_mode="thread_local"):
                self._output = self._function(*self._inputs)
        for held, new in zip(self._inputs, inputs, strict=True):
            held.copy_(new)
        self._graph.replay()
        return self._output
