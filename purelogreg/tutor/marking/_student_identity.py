"""Whose each file is: by a course system's name for it, or else by its place."""

from __future__ import annotations

import re
from collections import Counter
from itertools import takewhile
from pathlib import PurePath
from typing import NamedTuple

from ._hand_ins import CODE_SUFFIXES, Entry, File

_SYSTEMS = {
    "moodle": r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+(_(?P<original>.*))?",
    "blackboard": r"(?P<id>.+)_attempt_(?P<attempt>\d{4}(-\d\d){5})"
    r"(_(?P<original>.+)|(?P<receipt>\.txt))",
    "gradescope": r"(?P<name>submission_(?P<id>\d+))",
    # Canvas keeps a name's letters and their combining marks, in lower case.
    "canvas": r"((?P<name>([a-z0-9_]|[^\0-\x7f])+?)_)??(?P<late>LATE_|late_)?"
    r"(?P<id>[1-9]\d*|anon_[A-Za-z0-9]+)"
    r"_((?P<upload>[1-9]\d*)_(?P<original>.+)|(text|link)\.html)",
}
_METADATA = "submission_metadata.yml"  # Gradescope's list of who made each submission


class Student(NamedTuple):
    name: str
    id: str
    late: bool | None  # only Canvas says
    files: list[File]


def students_in(entries: list[Entry]) -> list[Student]:
    depths = _student_depths(entries)
    fields = {entry: _system_fields(entry, depths[entry]) for entry in entries}
    # Canvas gives each file its own number, unlike hw_1_2_ada.py and hw_1_2_bo.py.
    uploads = Counter(found.get("upload") for found in fields.values())
    groups: dict[tuple[str, str, str], list[Entry]] = {}
    others = []
    for entry, found in fields.items():
        if found and not (found.get("upload") and uploads[found["upload"]] > 1):
            key = found["system"], found["id"], found.get("name", "")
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
        people = submitters.get(name) or [(name or id, id)]
        students += [Student(name, id, late, files) for name, id in people]
    return students + _by_place([e for e in others if e not in lists], depths)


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
        is_class = len(inner) > 1 or any(map(_match_system, inner))
        is_wrapped = is_class and len({parts[1] for parts in seen}) == 1
        for entry in own:
            is_inside = is_wrapped and entry.parts[1] == seen[0][1]
            depths[entry] = min(1 + is_inside, len(entry.parts) - 1)
    return depths


def _match_system(name: str) -> dict[str, str]:
    """What a course system wrote into the name of a file or folder, if one did."""
    for system, pattern in _SYSTEMS.items():
        if found := re.fullmatch(pattern, name):
            fields = {key: text for key, text in found.groupdict().items() if text}
            return {**fields, "system": system}
    return {}


def _system_fields(entry: Entry, depth: int) -> dict[str, str]:
    """A course system's fields in a path, with the student's own name for the file."""
    parts = [PurePath(entry.parts[0]).name, *entry.parts[1:]]
    for place, part in enumerate(parts[: depth + 1]):
        fields = _match_system(part)
        # Canvas names only files, so a folder called 2026_10_work is none of its.
        if fields and (fields["system"] != "canvas" or place == len(parts) - 1):
            inside = filter(None, [fields.get("original"), *parts[place + 1 :]])
            return {**fields, "own_name": "/".join(inside) or part}
    return {}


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
