"""Write a file so that an interruption leaves nothing half-written."""

import contextlib
import errno
import glob
import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path


def followed(path: Path) -> Path:
    """The file that writing to ``path`` changes. Renaming onto a link would replace the link."""
    return Path(os.path.realpath(path))


@contextlib.contextmanager
def draft(path: Path, content: str | bytes) -> Iterator[Path]:
    """The whole content in a hidden file, ready to be moved to ``followed(path)``."""
    path = followed(path)
    if (is_rewrite := path.exists()) and not path.is_file():
        raise OSError(errno.EINVAL, f"{path} is not an ordinary file")
    remove_stale_drafts(path)
    temporary = _draft_name(path)
    try:
        temporary.touch(0o600 if is_rewrite else 0o666)  # the old file may be private
        temporary.write_bytes(
            content.encode("utf-8", "replace") if isinstance(content, str) else content
        )
        if is_rewrite:
            with contextlib.suppress(PermissionError):  # some drives have no modes
                shutil.copymode(path, temporary)
        yield temporary
    finally:
        temporary.unlink(missing_ok=True)


@contextlib.contextmanager
def draft_folder(path: Path) -> Iterator[Path]:
    """An empty hidden folder beside ``followed(path)``, to fill and then move there."""
    remove_stale_drafts(path)
    temporary = _draft_name(followed(path))
    try:
        temporary.mkdir(parents=True)
        yield temporary
    finally:
        shutil.rmtree(temporary, ignore_errors=True)


def _draft_name(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.part")


def write_whole(path: Path, content: str | bytes) -> None:
    with draft(path, content) as temporary:
        temporary.replace(followed(path))


def drafts_of(path: Path) -> dict[Path, int]:
    """Each draft of this file, with the id of the process that wrote it."""
    path = followed(path)
    found = path.parent.glob(f".{glob.escape(path.name)}.*.part")
    ids = {each: each.name[len(path.name) + 2 :].removesuffix(".part") for each in found}
    return {each: int(pid) for each, pid in ids.items() if re.fullmatch("[0-9]{1,9}", pid)}


def remove_stale_drafts(path: Path) -> None:
    """Remove what a killed run left of this file or folder."""
    for each, pid in drafts_of(path).items():
        import psutil  # seldom needed

        if pid == os.getpid() or not psutil.pid_exists(pid):  # a container reuses its ids
            with contextlib.suppress(OSError):  # another user's, or just removed
                (shutil.rmtree if each.is_dir() else os.unlink)(each)
