"""The program that a sweep's other processes run. Its job comes on standard input."""

import os
import pickle
import sys
import threading
import time

import psutil

from lexenrich.errors import LexenrichError
from lexenrich.review.processes import Job

_PAUSE = 0.5  # seconds between looks at the project file, once all is done


def main() -> None:
    job: Job = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if job.background:
        psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS if psutil.WINDOWS else 19)
    try:
        with job.open_project() as project:
            project.sweep.run(kind=job.kind, processes=None if job.background else 1)
            while job.background:
                time.sleep(_PAUSE)
                project.sweep.run()
    except LexenrichError as error:
        sys.exit(str(error))


def _end_with_parent() -> None:
    """The parent writes nothing more, so the read returns only when it has gone."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    main()
