"""Whose each file is: by a course system's name for it, or else by its place."""

from __future__ import annotations

import re
from collections import Counter
from itertools import takewhile
from pathlib import PurePath
from typing import Dict, NamedTuple

from ._hand_ins import CODE_SUFFIXES, Entry, File

_SYSTEMS = {
    # Moodle's default group has no number.
    "moodle": r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+"
    r"(_(?P<original>.*))?",
    "blackboard": r"(?P<id>.+)_attempt_(?P<attempt>\d{4}(-\d\d){5})"
    r"(_(?P<original>.+)|(?P<receipt>\.txt))",
    "gradescope": r"(?P<name>submission_(?P<id>\d+))",
    # An assignment's file also matches from _question_ on, but has two numbers before.
    "canvas quiz": r"(?P<name>((?!_\d+_\d+_)[-a-z0-9_])*?\d)_question_\d+_\d+_"
    r"(?P<original>.+)",
}
# Canvas keeps a name's letters and their combining marks, in lower case. It lets no
# number stand between two underscores there, though one may end the name.
_CANVAS_NAME = re.compile(r"(?!.*_\d+_)([a-z0-9_]|[^\0-\x7f])*")
_CANVAS_REST = re.compile(
    r"(?P<late>LATE_|late_)?(?P<id>[1-9]\d*|anon_[A-Za-z0-9]+)"
    r"_((?P<upload>[1-9]\d*)_(?P<original>.+)|(text|link)\.html)"
)
_METADATA = "submission_metadata.yml"  # Gradescope's list of who made each submission

Fields = Dict[str, str]  # one reading of a name: its system, name, id and so on


class Student(NamedTuple):
    name: str
    id: str
    late: bool | None  # only Canvas says
    files: list[File]
    note: str = ""  # why the ID is left empty, if the files' names hold one


def students_in(entries: list[Entry]) -> list[Student]:
    depths = _student_depths(entries)
    readings = _possible({e: _readings_of_path(e, depths[e]) for e in entries})
    fields = {entry: found[0] for entry, found in readings.items() if found}
    groups: dict[tuple[str, str, str], list[Entry]] = {}
    others = []
    for entry in entries:
        if found := fields.get(entry):
            key = found["system"], found.get("id", ""), found.get("name", "")
            groups.setdefault(key, []).append(entry)
        else:
            others.append(entry)

    has_gradescope = any(system == "gradescope" for system, _, _ in groups)
    lists = [each for each in others if has_gradescope and each.parts[-1] == _METADATA]
    submitters = {k: v for each in lists for k, v in _submitters(each).items()}
    prefixes = [id for system, id, _ in groups if system == "blackboard"]
    students = []
    for (system, id, name), own in groups.items():
        receipts = [entry for entry in own if "receipt" in fields[entry]]
        files = [
            File(entry, fields[entry]["own_name"], fields[entry].get("attempt", ""))
            for entry in own
            if entry not in receipts
        ] or [File(own[0], "the attempt").refused("it has no file")]
        if system == "blackboard":
            name = id = _user_name(id, prefixes, receipts)
        late = any("late" in fields[e] for e in own) if system == "canvas" else None
        clearest = min((readings[entry] for entry in own), key=len)
        if note := _doubt_about_id(clearest):
            name, id = clearest[-1]["name"], ""
        people = submitters.get(name) or [(name or id, id)]
        students += [Student(name, id, late, files, note) for name, id in people]
    return students + _by_place([e for e in others if e not in lists], depths)


def _possible(readings: dict[Entry, list[Fields]]) -> dict[Entry, list[Fields]]:
    """The readings without those that give one Canvas user the same file number twice.

    A group's members share their files' numbers, but hw_1_2_ada.py and hw_1_2_bo.py
    cannot both be file 2 of user 1.
    """
    uploads: Counter[tuple[str, str]] = Counter()
    for found in readings.values():
        uploads.update({(f["id"], f["upload"]) for f in found if "upload" in f})
    return {
        entry: [f for f in found if uploads[f.get("id", ""), f.get("upload", "")] < 2]
        for entry, found in readings.items()
    }


def _doubt_about_id(readings: list[Fields]) -> str:
    """Why the readings of a file's name do not settle its ID, or "" if they do."""
    ids = list(dict.fromkeys(fields.get("id", "") for fields in readings))
    if readings[0]["system"] == "canvas quiz":
        why = "a Canvas quiz joins it to the name, which may itself end in a digit"
    elif len(ids) > 1:
        why = f"the file's name can be read as giving {' or '.join(ids)}"
    else:
        return ""
    return f"The ID is left empty, as {why}. Match this row by its name."


def _student_depths(entries: list[Entry]) -> dict[Entry, int]:
    """Which part of each path names a student. One wrapping folder is passed over."""
    depths = {}
    by_root: dict[str, list[Entry]] = {}
    for entry in entries:
        by_root.setdefault(entry.parts[0], []).append(entry)
    for own in by_root.values():
        seen = [entry.parts for entry in own if not entry.unmarked]
        inner = {p[2] for p in seen if p[2:] and p[-1].lower().endswith(CODE_SUFFIXES)}
        # A folder with one file of code may as well be the only student's.
        is_class = len(inner) > 1 or any(map(_readings_of_name, inner))
        is_wrapped = is_class and len({parts[1] for parts in seen}) == 1
        for entry in own:
            is_inside = is_wrapped and entry.parts[1] == seen[0][1]
            depths[entry] = min(1 + is_inside, len(entry.parts) - 1)
    return depths


def _readings_of_name(name: str) -> list[Fields]:
    """Each way in which a course system may have written a file's or folder's name."""
    for system, pattern in _SYSTEMS.items():
        if found := re.fullmatch(pattern, name):
            return [_fields(found, system=system)]
    readings = []
    for start in [0, *(underscore.end() for underscore in re.finditer("_", name))]:
        person, found = name[:start][:-1], _CANVAS_REST.fullmatch(name, start)
        if found and _CANVAS_NAME.fullmatch(person):
            readings.append(_fields(found, system="canvas", name=person))
    return readings


def _fields(found: re.Match[str], **more: str) -> Fields:
    return {key: text for key, text in {**found.groupdict(), **more}.items() if text}


def _readings_of_path(entry: Entry, depth: int) -> list[Fields]:
    """A course system's fields in a path, with the student's own name for the file."""
    parts = [PurePath(entry.parts[0]).name, *entry.parts[1:]]
    for place, part in enumerate(parts[: depth + 1]):
        readings, below = _readings_of_name(part), parts[place + 1 :]
        # Canvas names only files, so a folder called 2026_10_work is none of its.
        if readings and not (below and readings[0]["system"].startswith("canvas")):
            for fields in readings:
                inside = filter(None, [fields.get("original"), *below])
                fields["own_name"] = "/".join(inside) or part
            return readings
    return []


def _text_of(entry: Entry) -> str:
    try:
        with entry.open() as file:
            return file.read(10**8).decode(errors="replace").replace("\r\n", "\n")
    except Exception:  # a damaged list costs only the names in it
        return ""


def _user_name(prefix: str, prefixes: list[str], receipts: list[Entry]) -> str:
    """The user of Blackboard's Assignment_user, where either part may hold a _."""
    for receipt in receipts:
        for user in re.findall(r"(?m)^Name:.*\((.+)\)\s*$", _text_of(receipt)):
            if prefix.endswith(f"_{user}"):
                return str(user)
    # With no receipt, the words with which every name starts are the assignment's.
    words = zip(*(each.split("_")[:-1] for each in prefixes))
    shared = list(takewhile(lambda alike: len(set(alike)) == 1, words))
    return prefix.split("_", len(shared))[-1]


def _submitters(metadata: Entry) -> dict[str, list[tuple[str, str]]]:
    """For each Gradescope submission, the name and ID of each student who made it."""

    def field(name: str, person: str) -> str:
        found = re.search(rf":{name}: *(.*)", person)
        return found[1].strip().strip("'\"") if found else ""

    people = {}
    submission = r"(?m)^(submission_\d+):\n((?: .*\n?)*)"
    for name, block in re.findall(submission, _text_of(metadata)):
        listed = re.search(r"(?m)^  :submitters:\n((?:  [- ].*\n?)*)", block)
        persons = re.split(r"(?m)^ *- ", listed[1])[1:] if listed else []
        people[name] = [(field("name", p) or name, field("sid", p)) for p in persons]
    return people


def _by_place(entries: list[Entry], depths: dict[Entry, int]) -> list[Student]:
    """Group files into students by top folder, or by name without its suffix."""
    places: dict[tuple[str, ...], list[File]] = {}
    for entry in entries:
        *above, last = PurePath(*entry.parts[: depths[entry] + 1]).parts
        inside = entry.parts[depths[entry] + 1 :]
        stem = last if inside else re.sub(r"(?<=.)(\.py|\.ipynb)?\.\w+$", "", last)
        file = File(entry, "/".join(inside) or last)
        places.setdefault((*above, stem), []).append(file)
    names = Counter(place[-1] for place in places)
    students = []
    for place, files in places.items():
        name = place[-1] if names[place[-1]] == 1 else "/".join(place[-2:])
        students.append(Student(name, name if name.isdigit() else "", None, files))
    return students
