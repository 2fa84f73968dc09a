"""Run every example on a page, and put its real output below it."""

import os
import re
import shlex
import subprocess
import sys
from base64 import b64encode
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cells import cell, name_in, verbatim
from mkdocs.exceptions import PluginError

ROOT = Path(__file__).parents[2]
FENCE = re.compile(r"^```(python|console|csv)\b(.*)\n((?s:.*?))^```$", re.MULTILINE)


def on_page_markdown(markdown: str, **_: Any) -> str:
    with TemporaryDirectory() as folder:
        return FENCE.sub(lambda fence: expand(fence, Path(folder)), markdown)


def expand(fence: re.Match[str], folder: Path) -> str:
    language, options, code = fence[1], fence[2].strip(), fence[3]
    file_name = re.fullmatch(r'title="(.+)"', options)
    if file_name:
        (folder / file_name[1]).write_text(code, encoding="utf-8")
        return fence[0].replace("```csv", "```text")
    if language == "console":
        command = code.strip().removeprefix("$ python3 ")
        output = run(shlex.split(command), folder, should_fail=options == "fails")
        # The style sheet draws the prompt, so that it is not copied.
        return f"```{{.text .command}}\n{code[2:]}```\n\n{shown(output, folder)}"
    if options.startswith("live csv"):
        return cell(code, name=name_in(options), chooser=True)
    if options.startswith("live mine"):  # our functions stand in for the reader's
        steps = [path.stem for path in (ROOT / "purelogreg").glob("[a-z]*.py")]
        imports = "".join(f"from purelogreg.{step} import *\n" for step in steps)
        (folder / "mine.py").write_text(imports, encoding="utf-8")
    output = shown(run(["-c", code], folder, should_fail=options == "fails"), folder)
    if options.startswith("live"):
        return cell(code, output, name_in(options))
    return f"```python\n{code}```\n\n{output}"


def run(arguments: list[str], folder: Path, should_fail: bool) -> str:
    done = subprocess.run(
        [sys.executable, "-S", "-u", "-X", "utf8", *arguments],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    if bool(done.returncode) != should_fail:
        outcome = "did not fail" if should_fail else "failed"
        raise PluginError(f"This example {outcome}: {arguments}\n{done.stdout}")
    # A stop's command names the Python that built the site, which the reader lacks.
    output = re.sub(r"(?<=run:\n).*(?= -m purelogreg)", "python3", done.stdout)
    # Of a traceback, keep the last line.
    return re.sub(r"Traceback \(most.*\n( .*\n)*", "", output).rstrip()


def shown(output: str, folder: Path) -> str:
    """What an example printed, and any pictures or tables that it saved."""
    # Messages are one long line each, which a terminal would wrap.
    message = re.compile(
        r"^(note:|warning:|error:|\S+:\d+: \w+Warning:).*", re.MULTILINE
    )
    text = import_module("purelogreg.text")
    wrapped = message.sub(lambda line: text.paragraph(line[0]), output)
    question = re.compile(r"^- (.{79,})", re.MULTILINE)  # one of those in a stop
    wrapped = question.sub(lambda line: text.bullet(line[1]), wrapped)
    pictures = ""
    for path in sorted(folder.glob("*.svg")):
        source = "data:image/svg+xml;base64," + b64encode(path.read_bytes()).decode()
        pictures += f'<img class="drawn" alt="The picture {path.name}" src="{source}">'
        path.unlink()
    tables = ""
    for path in sorted(folder.glob("*.html")):
        table = path.read_text(encoding="utf-8").partition("</title>")[2]
        tables += f'<div class="paper wide">{" ".join(table.split())}</div>'
        path.unlink()
    return f'<pre class="output">{verbatim(wrapped)}{pictures}</pre>{tables}'
