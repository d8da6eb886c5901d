"""What turns tokens into logits for a batch."""

from collections.abc import Iterator, Sequence
from typing import Protocol

import torch

from forensics.models.local.rows import Row, ScoredRow


class Decoder(Protocol):
    """`alteration` names the adapter and the shift. The iterators yield between pieces of work."""

    @property
    def is_full(self) -> bool:
        """Whether the batch must end before another step. Its rows can go on in the next."""

    def is_warm(self, row: Row, alteration: str) -> bool:
        """Whether most of the row's context has been computed, and is still held."""

    def admit(self, rows: Sequence[Row]) -> list[Row]:
        """Those of the rows that make the next batch, from the first, in the order in which to start them."""

    def score(self, rows: Sequence[ScoredRow], alteration: str) -> Iterator[None]: ...

    def start(self, contexts: Sequence[list[int]], alteration: str) -> Iterator[None]:
        """Read each row's context but for its last token, which is the row's first step."""

    def step(self, rows: Sequence[int], tokens: Sequence[int]) -> torch.Tensor:
        """Give one token to each live row, and return [rows, vocabulary] logits. A row that is left out is over."""
