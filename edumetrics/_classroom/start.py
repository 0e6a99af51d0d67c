"""``edumetrics start``: give a learner their own copy of the course, and open it."""

import sys
from collections.abc import Callable
from pathlib import Path

from .._shared.errors import UserError
from . import lab
from .folder import find_folder, open_folder

_RELOAD = "If that lesson is open, go to its tab and choose File > Reload Notebook from Disk."


def start(
    path: Path | None,
    *,
    lessons: Path | None,
    restore: str | None,
    update: bool,
    open_lab: bool,
    open_browser: bool,
    warn: Callable[[str], None],
) -> None:
    folder = open_folder(path or find_folder(), lessons, warn)
    if update:
        folder.require_course("--update")
    if restore is not None:
        fresh, kept = folder.restore(restore)
        print(f"Restored {fresh}." + (f" Your old file is now {kept.name}." if kept else ""))
        print(_RELOAD)
    corrected = folder.with_corrected_teaching()
    if added := folder.add_missing():
        print(f"Wrote {len(added)} lesson{'s' * (len(added) > 1)} to {folder.path}.")
    elif restore is None and not update:
        print(f"{folder.path} has every lesson. Your work is as you left it.")
    if corrected:
        print(f"Took corrections to the checks or questions of {', '.join(corrected)}.")

    changed = list(folder.changed()) if folder.is_learners else []
    if update:
        for file in changed:
            kept, moved = folder.update(file)
            note = f", and moved {moved} of your cells to its end" if moved else ""
            print(
                f"Updated {file}{note}." + (f" Your old file is now {kept.name}." if kept else "")
            )
        if changed:
            print(_RELOAD.replace("that", "an updated"))
            print("Then choose Run > Run All Cells, which checks your answers again.")
        elif folder.is_cut_off:
            raise UserError(
                "Nothing was updated. Name your instructor's new folder with --lessons."
            )
        elif corrected:
            print("Choose Run > Run All Cells there, which checks your answers again.")
        elif not added:
            print("Nothing has changed.")
    elif changed:
        print("These have changed since you got them:", *changed, sep="\n  ")
        print("To take the changes and keep your answers, run this again with --update.")

    root = lab.running_lab_root()
    if not open_lab or (root and (update or restore is not None)):
        return
    if root and folder.path.resolve().is_relative_to(root):
        print("Jupyter is already running. Open a lesson from its file browser.")
        return
    sys.stdout.flush()
    lab.open_lab(folder.path, next(iter(folder.handout.lessons)), open_browser=open_browser)
