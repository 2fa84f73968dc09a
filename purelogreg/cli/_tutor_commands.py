"""exercise, check and sheets. Each imports the tutor late, to let fit start."""

from __future__ import annotations

import json
import os
import sys
from argparse import Namespace

from ..text import DataError, counted
from ._console import progress, tell


def run_exercise(args: Namespace) -> int:
    from ..tutor import starter

    text = starter(args.chapters)
    if os.path.lexists(args.file):
        raise DataError(
            f"{args.file} already exists. Choose a name that is not in use."
        )
    with open(args.file, "x", encoding="utf-8") as file:
        file.write(text)
    print(f"Wrote {args.file}. Fill in its functions, and check them as you go:")
    name = f'"{args.file}"' if " " in args.file else args.file
    print(f"    python3 -m purelogreg check {name}")
    return 0


def run_check(args: Namespace) -> int:
    from ..tutor import check, gradebook

    with progress("checking") as update:
        reports = check(
            *args.paths,
            chapters=args.chapters,
            timeout=args.timeout,
            out=args.out,
            force=args.force,
            on_progress=update,
        )
    several = len(args.paths) > 1 or reports[0].path != args.paths[0]
    if args.csv or args.json or args.out is not None:
        for report in reports:
            for note in report.notes:
                tell("note", f"{report.student}: {note}" if several else note)
    if args.csv:
        print(gradebook(reports), end="")
    elif args.json:
        by_file = {report.path: report.verdicts for report in reports}
        print(json.dumps(by_file if several else reports[0].verdicts, indent=2))
    elif args.out is not None:
        students = counted(len(reports), "student")
        print(f"Wrote marks.csv, and the feedback for {students}, in {args.out}.")
    else:
        titled = [
            f"=== {report.student}: {report.path}\n\n{report}" for report in reports
        ]
        print("\n\n".join(titled) if several else reports[0])
    sys.stdout.flush()  # so that the held rows come last
    if several or args.csv or args.json or args.out is not None:
        for report in reports:
            if report.held:
                tell("held", f"{report.student}: {report.held}")
    return 0 if all(report.correct == len(report.verdicts) for report in reports) else 1


def run_sheets(args: Namespace) -> int:
    from ..tutor import sheets

    papers, key = sheets(
        args.file, args.chapters, args.copies, args.seed or 0, args.force
    )
    print(f"Wrote {counted(args.copies, 'paper')} to {papers}, and the key to {key}.")
    return 0
