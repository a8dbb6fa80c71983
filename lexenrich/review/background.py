"""Sweeping in a process of low priority, which stays to follow the decisions."""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
import time
from functools import partial

import psutil

from lexenrich.errors import LexenrichError
from lexenrich.review.workspace import Workspace

_PAUSE = 0.5  # seconds between looks at the project file, once all is done
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}


class Background:
    """A new interpreter that sweeps a project. It ends when this process does, however that ends."""

    def __init__(self, project: Workspace) -> None:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        # Unlike multiprocessing, this does not run the caller's own script again.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"import {__name__} as module; module.serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=self._errors,
            env=os.environ | _ONE_THREAD | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
            bufsize=0,
        )
        assert self._process.stdin
        self._line = self._process.stdin
        settings = project.settings
        options = {"model": settings.model, "device": settings.device, "annotator": project.annotator}
        self._line.write(pickle.dumps(partial(type(project), project.path, project.wordnet, **options)))

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    @property
    def error(self) -> str:
        """Why it ended, if it failed."""
        if not self._process.poll():
            return ""
        self._errors.seek(0)
        lines = self._errors.read().decode(errors="replace").strip().splitlines()
        return (
            lines[-1] if lines and self._process.returncode > 0 else "The system ended it. Is memory short?"
        )

    def stop(self) -> None:
        """At once. All but the batches in hand is kept."""
        self._process.kill()
        self._process.wait()
        self._line.close()
        self._errors.close()


def serve() -> None:
    """What that process runs. The function that opens the project comes on standard input."""
    open_project = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS if psutil.WINDOWS else 19)
    try:
        with open_project() as project:
            while True:
                project.sweep.run()
                time.sleep(_PAUSE)
    except LexenrichError as error:
        sys.exit(str(error))


def _end_with_parent() -> None:
    """The parent writes nothing more, so the read returns only when it has gone."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)
