"""The commands that pip installs. They become the toolkit's programs without importing foothill, and with it NumPy."""

import os
import signal
import sys


def _become(program: str) -> None:
    for folder in sys.path:
        path = os.path.join(folder, "foothill", "toolkit", "bin", program)
        if os.path.exists(path):
            # Python ignores these, and a program would inherit that.
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)
            signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
            os.execv(path, [path, *sys.argv[1:]])
    sys.exit(f"{program} is missing from the foothill package; install that again")


def foothill() -> None:
    _become("foothill")


def foothill_cc() -> None:
    _become("foothill-cc")
