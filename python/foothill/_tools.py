"""Running the toolkit's programs, and loading what they build."""

import atexit
import ctypes
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from ._device import home
from ._errors import CompileError

PathLike: TypeAlias = str | os.PathLike[str]


def words(flags: str | Iterable[str]) -> list[str]:
    return shlex.split(flags) if isinstance(flags, str) else list(flags)


def preprocessor_flags(include_dirs: PathLike | Iterable[PathLike], defines: Mapping[str, object] | None) -> list[str]:
    folders = [include_dirs] if isinstance(include_dirs, str | os.PathLike) else include_dirs
    flags = [f"-I{os.path.abspath(folder)}" for folder in folders]
    for name, value in (defines or {}).items():
        flags.append(f"-D{name}" if value is None else f"-D{name}={int(value) if isinstance(value, bool) else value}")
    return flags


def run_tool(program: str, arguments: Iterable[PathLike]) -> list[str]:
    """The lines that it prints. Its warnings go to standard error."""
    command = [home() / "bin" / program, *arguments]
    result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    messages = result.stderr.decode(errors="replace")
    if result.returncode != 0:
        raise CompileError(messages.strip() or f"{program} ended with status {result.returncode}")
    if "warning" in messages:
        sys.stderr.write(messages)
    return os.fsdecode(result.stdout).splitlines()


def _remove(folder: Path, owner: int) -> None:
    if os.getpid() == owner:
        shutil.rmtree(folder, ignore_errors=True)


def load(library: str) -> tuple[ctypes.CDLL, list[dict[str, Any]]]:
    """The library and its exports.

    It loads a copy: the loader would take a rebuilt file for the old one, and findings need the old line tables.
    """
    folder = Path(tempfile.mkdtemp(prefix="foothill-"))
    atexit.register(_remove, folder, os.getpid())
    try:
        handle = ctypes.CDLL(str(shutil.copy(library, folder)))
    except OSError as error:
        raise CompileError(f"what was built cannot be loaded: {error}") from None
    handle.foothillExports.restype = ctypes.c_char_p
    return handle, json.loads(b"[" + handle.foothillExports() + b"]")
