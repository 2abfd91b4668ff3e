"""Pages to facts. Layout rules and the model propose; one verifier decides."""

from collections.abc import Iterator
from typing import Any

from casefacts.domain.documents import Part


def each_part(*arguments: Any) -> Iterator[Part]:
    """`pipeline.each_part`, for a process that hands the work to a child and so need not load the readers itself."""
    from casefacts.extraction import pipeline

    return pipeline.each_part(*arguments)
