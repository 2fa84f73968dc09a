"""Record a function's docstring example, a line at a time, for stepping.js."""

import ast
import doctest
import inspect
import json
import sys
from collections import defaultdict
from html import escape
from importlib import import_module
from random import Random
from types import FrameType
from typing import Any

from mkdocs.exceptions import PluginError

MOST_FRAMES = 80
State = tuple[int, dict[str, str]]  # a line of the source, and the variables after it


def stepper(module: str, name: str, listing: str, is_part_one: bool) -> str:
    """The HTML that steps through a function's example, or "" if it gets none.

    Every function of Part I gets one. After that, only one with a short loop does.
    """
    function = vars(import_module(f"purelogreg.{module}"))[name]
    tree = ast.parse(inspect.getsource(function)).body[0]
    kinds = {type(node) for node in ast.walk(tree)}
    # A `while` loop takes too many steps to click through.
    has_loop = ast.For in kinds and ast.While not in kinds
    if not inspect.isfunction(function) or not (is_part_one or has_loop):
        return ""
    data = json.dumps(frames(function, tree, listing), ensure_ascii=False)
    return (
        f'<details class="stepper note" data-function="{name}" hidden '
        f'data-frames="{escape(data)}" data-search-exclude>'
        f"<summary>Step through <code>{name}</code></summary>"
        '<div class="bar"><button class="back">Back</button>'
        '<button class="next">Next line</button><span class="count"></span></div>'
        '<div aria-live="polite"><div class="now highlight"></div>'
        '<div class="moving"></div><dl></dl></div></details>'
    )


def frames(function: Any, tree: Any, listing: str) -> list[dict[str, Any]]:
    """For each statement that ran: its lines in the listing, and each variable."""
    spans, sums = {}, set()
    shift = len(listing.splitlines()) - 1 - tree.end_lineno  # for the docstring
    for node in ast.walk(tree):  # the outer ones come first, and are overwritten
        if isinstance(node, ast.stmt):
            last = node.lineno if hasattr(node, "body") else node.end_lineno
            span = [node.lineno + shift, last + shift]
            spans.update(dict.fromkeys(range(node.lineno, last + 1), span))
        if isinstance(node, ast.AugAssign):
            sums.add(ast.unparse(node.target).partition("[")[0])
    spans[1] = [0, tree.body[0].end_lineno + shift]
    result: list[dict[str, Any]] = []
    trails = defaultdict(list)
    for line, variables in run_example(function):
        for name in sums & set(variables):  # a total shows how it has grown
            if variables[name] not in trails[name][-1:]:
                trails[name].append(variables[name])
            variables[name] = " → ".join(trails[name][-6:])
        if result and result[-1]["lines"] == spans[line]:
            result.pop()
        result.append({"lines": spans[line], "variables": variables})
    if not 1 < len(result) <= MOST_FRAMES:
        raise PluginError(f"{function.__name__}'s example takes {len(result)} steps")
    return result


def run_example(function: Any) -> list[State]:
    states: list[State] = []
    running = 1

    def on_call(frame: FrameType, event: str, value: Any) -> Any:
        return on_line if frame.f_code is function.__code__ and not states else None

    def on_line(frame: FrameType, event: str, value: Any) -> Any:
        """Record the variables, as the line that has just run left them."""
        nonlocal running
        variables = {name: shown(each) for name, each in frame.f_locals.items()}
        if event == "return":
            variables["result"] = shown(value)
        states.append((running, variables))
        running = frame.f_lineno - frame.f_code.co_firstlineno + 1
        return on_line

    names = dict(function.__globals__)
    before = sys.gettrace()
    sys.settrace(on_call)
    try:
        for example in doctest.DocTestParser().get_examples(function.__doc__):
            exec(example.source, names)
    finally:
        sys.settrace(before)
    return states


def shown(value: Any) -> str:
    if isinstance(value, (list, tuple)):
        opening, closing = "[]" if isinstance(value, list) else "()"
        return opening + ", ".join(map(shown, value)) + closing
    if isinstance(value, float):
        return f"{value:z.7g}"
    if isinstance(value, Random):
        return "a source of random numbers"
    return "a function" if callable(value) else repr(value)
