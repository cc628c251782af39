"""Starting Texarkana in a process of its own, forked from one that has done the importing.

Importing is most of the time that a start takes, and the tests make hundreds.
"""

import multiprocessing
import os
import sys
from concurrent.futures import ThreadPoolExecutor

from texarkana.cli.app import main

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()


def forking():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "tests.preloaded"])
    return context


class Forked:
    """As much of `Popen` as the tests use. With `merged`, errors go to `stdout`."""

    def __init__(self, arguments, *, merged):
        (output, to_output), (errors, to_errors) = (multiprocessing.Pipe(False) for _ in "12")
        ends = (to_output, to_output if merged else to_errors)
        self._process = forking().Process(target=_run, args=(arguments, dict(os.environ), ends))
        with to_output, to_errors:
            self._process.start()
        self.pid, self.returncode = self._process.pid, None
        self.stdout, self.stderr = _as_text(output), _as_text(errors)

    def send_signal(self, signal):
        if self._process.is_alive():
            os.kill(self.pid, signal)

    def communicate(self, timeout):
        with self.stdout, self.stderr, ThreadPoolExecutor() as readers:
            read = [readers.submit(each.read) for each in (self.stdout, self.stderr)]
            self._process.join(timeout)
            self.returncode = self._process.exitcode
            self._process.kill()
        assert self.returncode is not None, "it did not end in time"
        return [each.result() for each in read]


def _as_text(end):
    with end:
        return os.fdopen(os.dup(end.fileno()), encoding="utf-8")


def _run(arguments, environment, ends):
    for descriptor, end in enumerate(ends, 1):
        os.dup2(end.fileno(), descriptor)
    sys.stdout, sys.stderr = os.fdopen(1, "w"), os.fdopen(2, "w", buffering=1)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["texarkana", *arguments]
    main()
