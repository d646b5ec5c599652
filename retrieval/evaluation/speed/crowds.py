"""Many visitors at once, on a running site."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from django.core.management import CommandError

from retrieval.evaluation.report import Cell, Table
from retrieval.evaluation.speed import inputs
from retrieval.evaluation.speed.running import Site, ask, record

VISITORS, VISITOR_PAUSE, ROUNDS = 300, 2, 10
CHILDREN, STROKES = 30, 15

Messages = Callable[[int, dict[str, Any]], dict[str, Any]]  # from the turn's number and the last reply


def visit(site: Site, begin: float, pause: float, turns: int, messages: Messages) -> list[float | None]:
    """Milliseconds for each turn but the first; None if it was refused. One who is late does not pause."""
    times, reply = list[float | None](), dict[str, Any]()
    with site.socket() as socket:
        for turn in range(turns + 1):
            time.sleep(max(0, begin + turn * pause - time.monotonic()))
            start = time.perf_counter()
            try:
                reply = ask(socket, **messages(turn, reply))
                times.append((time.perf_counter() - start) * 1000)
            except CommandError:
                times.append(None)
    return times[1:]


def arrivals(count: int, pause: float) -> Iterator[float]:
    """Spread over one pause, once all have had time to connect."""
    begin = time.monotonic() + 2 + count / 100
    return (begin + number / count * pause for number in range(count))


def report(table: Table, work: str, visits: list[Future[list[float | None]]], target: float) -> None:
    times = [each for finished in visits for each in finished.result()]
    record(table, work, [each for each in times if each is not None] or [float("nan")], target)
    table[work, "refused"] = Cell(times.count(None), at_most=0)


def time_crowd(site: Site, table: Table) -> None:
    def marking(example: str) -> Messages:
        return lambda _, reply: (
            {"type": "feedback", "id": reply["id"], **inputs.marks(reply)}
            if reply
            else {"type": "search", "exhibit": example}
        )

    examples = inputs.examples(VISITORS)
    with ThreadPoolExecutor(VISITORS) as crowd:
        visits = [
            crowd.submit(visit, site, begin, VISITOR_PAUSE, ROUNDS, marking(example.accession))
            for begin, example in zip(arrivals(VISITORS, VISITOR_PAUSE), examples, strict=True)
        ]
    report(table, f"Round among {VISITORS} visitors, while indexing", visits, 100)


def time_class(site: Site, table: Table) -> None:
    """Children draw a stroke each a second, while a bystander types words."""
    sketches = iter(list(inputs.sketches(CHILDREN * (STROKES + 1))))
    titles = [each.title[:60] for each in inputs.examples(STROKES + 1)]

    def drawing(*_: Any) -> dict[str, Any]:
        return {"type": "search", "sketch": next(sketches), "preview": True}

    with ThreadPoolExecutor(CHILDREN + 1) as crowd:
        begins = list(arrivals(CHILDREN, 1))
        children = [crowd.submit(visit, site, begin, 1, STROKES, drawing) for begin in begins]
        bystander = crowd.submit(
            visit, site, begins[0], 1, STROKES, lambda turn, _: {"type": "search", "text": titles[turn]}
        )
    report(table, f"Stroke among {CHILDREN} children", children, 400)
    report(table, "A bystander's words", [bystander], 150)
