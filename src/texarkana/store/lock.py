"""One server to a data folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from texarkana.store.database import StoreError, make_folder


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    """The system drops the lock when its process ends, however that happens."""
    make_folder(folder)
    lock = filelock.FileLock(folder / "texarkana.lock", blocking=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise StoreError(
            f"Texarkana is already running on {folder}; use that one, or stop it first."
        ) from None
    except OSError as error:
        raise StoreError(f"{folder} cannot be written to ({error.strerror}).") from None
    try:
        yield
    finally:
        lock.release()
