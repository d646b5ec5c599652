"""Bounded waiting: under overload a visitor is told so, and does not join an endless queue."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from museum.backends.database import release_connection
from retrieval.search.errors import Busy
from retrieval.worker.backpressure import note_queueing


class Lane:
    def __init__(self, working: int, waiting: int) -> None:
        self.capacity = working + waiting
        self.places = threading.Semaphore(self.capacity)
        self.turns = threading.Semaphore(working)

    @contextmanager
    def entered(self) -> Iterator[None]:
        if not self.places.acquire(blocking=False):
            raise Busy
        try:
            if not self.turns.acquire(blocking=False):
                note_queueing()
                release_connection()  # or a long lane would drain the pool
                self.turns.acquire()
            try:
                yield
            finally:
                self.turns.release()
        finally:
            self.places.release()


# Apart, so that feedback rounds never wait behind somebody's photograph, nor words behind a drawing.
# One at a time, since threads that take turns at the interpreter get less done than one alone.
RANKING = Lane(working=1, waiting=100)
WORDS = Lane(working=1, waiting=32)
DRAWINGS = Lane(working=1, waiting=64)
UPLOADS = Lane(working=1, waiting=32)
