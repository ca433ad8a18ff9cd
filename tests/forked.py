"""A command in a process of its own, forked from one that has already imported the slow modules."""

import importlib
import multiprocessing
import os
import re
import signal
import sys
import tempfile
import time
from pathlib import Path

_CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
_CONTEXT = multiprocessing.get_context("forkserver" if _CAN_FORK else "spawn")
_CONTEXT.set_forkserver_preload(["tests.preloaded"])


class Forked:
    """Calls the `main` of a module with these arguments, in today's folder and environment."""

    def __init__(self, module, *arguments):
        descriptor, name = tempfile.mkstemp()
        os.close(descriptor)
        self._printed = Path(name)
        given = (module, list(arguments), dict(os.environ), Path.cwd(), self._printed)
        self._process = _CONTEXT.Process(target=_run, args=given)
        self._process.start()

    def send_signal(self, number):
        os.kill(self._process.pid, number)

    def wait_for(self, pattern):
        """Returns the match, as soon as it is printed."""
        deadline = time.monotonic() + 60
        while not (found := re.search(pattern, self._printed.read_text(encoding="utf-8"))):
            assert self._process.is_alive() and time.monotonic() < deadline, self.wait()
            time.sleep(0.01)
        return found

    def wait(self):
        """Returns the exit status and what was printed."""
        self._process.join(120)
        self._process.kill()
        printed = self._printed.read_text(encoding="utf-8")
        self._printed.unlink()
        return self._process.exitcode, printed


def _run(module, arguments, environment, folder, printed):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with printed.open("wb") as file:
        for descriptor in (1, 2):
            os.dup2(file.fileno(), descriptor)
    sys.exit(int(importlib.import_module(module).main(arguments) or 0))
