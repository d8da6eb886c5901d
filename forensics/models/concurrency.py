"""Running model calls: many at once but not all, and from plain code."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Coroutine, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from operator import call
from typing import Any

from forensics.progress import progress


def run_to_end[Result](work: Coroutine[Any, Any, Result]) -> Result:
    """Like `asyncio.run`, but also inside a notebook, whose own loop is already running."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with closing(asyncio.new_event_loop()) as loop, ThreadPoolExecutor(1) as thread:
            task = loop.create_task(work)
            try:
                return thread.submit(loop.run_until_complete, task).result()
            finally:
                # An interrupt reaches only this thread, and the work must not run on behind it.
                loop.call_soon_threadsafe(task.cancel)
    return asyncio.run(work)


@asynccontextmanager
async def together() -> AsyncIterator[Callable[[Coroutine[Any, Any, Any]], asyncio.Task[Any]]]:
    """Yields a function that starts a task. The first error cancels the rest, and is raised as itself."""
    try:
        async with asyncio.TaskGroup() as group:
            yield group.create_task
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from errors.exceptions[0].__cause__


async def gather[Result](*calls: Coroutine[Any, Any, Result]) -> list[Result]:
    """Unlike `asyncio.gather`, it leaves nothing running after an error."""
    if len(calls) == 1:
        return [await calls[0]]
    async with together() as start:
        tasks = [start(call) for call in calls]
    return [task.result() for task in tasks]


async def map_concurrently[Item, Result](
    work: Callable[[Item], Awaitable[Result]], items: Iterable[Item], at_once: int
) -> list[Result]:
    """The results in the items' order. An item is not even drawn until there is room for it."""
    results: dict[int, Result] = {}
    queue = enumerate(items)

    async def worker() -> None:
        for place, item in queue:
            results[place] = await work(item)

    await gather(*(worker() for _ in range(at_once)))
    return [results[place] for place in range(len(results))]


async def map_with_progress[Item, Result](
    title: str, work: Callable[[Item], Awaitable[Result]], items: Collection[Item], at_once: int
) -> list[Result]:
    with progress(title, len(items)) as advance:

        async def counted(item: Item) -> Result:
            result = await work(item)
            advance()
            return result

        return await map_concurrently(counted, items, at_once)


async def each_with_progress[Result](
    title: str, calls: Sequence[Callable[[], Awaitable[Result]]], at_once: int
) -> list[Result]:
    return await map_with_progress(title, call, calls, at_once)
