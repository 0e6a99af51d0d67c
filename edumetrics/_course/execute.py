"""Run a notebook, and keep only the outputs that are the same on every run."""

import asyncio
import copy
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from .._shared.errors import UserError
from .notebooks import Notebook

_SECONDS_PER_CELL = 300
_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


class CellError(UserError):
    def __init__(self, path: Path, position: int, first_line: str, cause: str) -> None:
        self.position, self.cause = position, cause
        super().__init__(
            f"{path.name}, cell {position} ({first_line[:60]}), failed with {cause}. "
            "Correct that cell and try again."
        )


class _ThisPython(KernelSpecManager):
    """Whatever kernels the user has registered, the lessons need the Python that has edumetrics."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        command = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        # A shutdown begins with an interrupt, which the kernel may log as an error.
        return KernelSpec(argv=[*command, "--log-level=CRITICAL"], language="python")


def executed(notebook: Notebook, path: Path) -> Notebook:
    """A copy with fresh outputs. ``path`` gives the working folder, and the name in errors."""
    node = nbformat.from_dict(copy.deepcopy(notebook))  # type: ignore[no-untyped-call]
    reached: list[int] = []
    client = NotebookClient(
        node,
        km=AsyncKernelManager(kernel_spec_manager=_ThisPython()),
        timeout=_SECONDS_PER_CELL,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
    )
    try:
        _run(client, path.parent, reached)
    except (CellExecutionError, CellTimeoutError, DeadKernelError) as error:
        position = max(reached, default=1)
        first_line = node.cells[position - 1].source.strip().partition("\n")[0]
        raise CellError(path, position, first_line, _cause(error)) from error
    node["metadata"] = _METADATA
    for cell in node.cells:
        for output in cell.get("outputs", []):
            # A saved widget shows "model not found" until it is run. Its HTML form works at once.
            output.get("data", {}).pop(_WIDGET_VIEW, None)
            output.get("metadata", {}).pop(_WIDGET_VIEW, None)
    result: Notebook = node
    return result


def _run(client: NotebookClient, folder: Path, reached: list[int]) -> None:
    """Run in a thread. In the main one, nbclient takes Ctrl+C and reports a dead kernel."""
    manager: Any = client.km
    interrupted = threading.Event()

    def on_cell_start(cell: Any, cell_index: int) -> None:
        reached.append(cell_index + 1)
        if interrupted.is_set():
            raise InterruptedError

    client.on_cell_start = on_cell_start
    with ThreadPoolExecutor(1) as pool:  # which waits for nbclient to clear the kernel away
        try:
            run = pool.submit(
                lambda: asyncio.run(client.async_execute(cwd=str(folder), cleanup_kc=True))
            )
            while not run.done():
                wait([run], timeout=0.2)  # on Windows, Ctrl+C can't end an endless wait
        except KeyboardInterrupt:
            interrupted.set()
            if reached:  # a kernel that is still starting stops before its first cell
                asyncio.run(manager.provisioner.kill())
            raise
    run.result()


def _cause(error: Any) -> str:
    if isinstance(error, CellExecutionError):
        return re.sub(r"\s+", " ", f"{error.ename}: {error.evalue}")[:300].rstrip(". ")
    return "a time-out" if isinstance(error, CellTimeoutError) else "a crash of the kernel"
