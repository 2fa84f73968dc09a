"""What npm adds, where there is npm: a richer editor, and a copy of Pyodide."""

import logging
import os
import re
import shutil
import subprocess
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files

HOOKS = Path(__file__).parent
CACHE = HOOKS.parents[1] / ".npm_cache"
log = logging.getLogger("mkdocs.hooks")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    try:
        assets = codemirror(config.extra["editor"])
    except (PluginError, OSError, subprocess.CalledProcessError) as reason:
        log.info(f"The editor has no colours or line numbers, as {reason}")
        assets = {"editor.js": (HOOKS / "textarea.js").read_bytes()}
    if config.extra["host_python"]:
        try:
            assets |= pyodide(config.extra["pyodide_url"])
        except PluginError as reason:
            raise PluginError(f"HOST_PYTHON cannot copy Python, as {reason}") from None
    for name, content in assets.items():
        files.append(File.generated(config, f"assets/{name}", content=content))
    return files


def codemirror(packages: list[str]) -> dict[str, bytes]:
    modules = install(*packages)
    editor = subprocess.check_output(
        ["node", modules / "esbuild" / "bin" / "esbuild", "--bundle", "--minify"],
        input=(HOOKS / "codemirror.js").read_bytes(),
        env={**os.environ, "NODE_PATH": str(modules)},
    )
    licences = {path.read_bytes() for path in modules.rglob("LICENSE")}
    return {"editor.js": editor, "editor-LICENSE.txt": b"\n".join(sorted(licences))}


def pyodide(url: str) -> dict[str, bytes]:
    """The files of the Pyodide version at that address, with its licences."""
    return {"pyodide/LICENSE.txt": (HOOKS / "pyodide-LICENSE.txt").read_bytes()} | {
        f"pyodide/{path.name}": path.read_bytes()
        for path in pyodide_folder(url).iterdir()
        if path.suffix in (".mjs", ".js", ".wasm", ".zip", ".json")
    }


def pyodide_folder(url: str) -> Path:
    version = re.findall(r"/v([\d.]+)/", url)[0]
    return install(f"pyodide@{version}") / "pyodide"


def install(*packages: str) -> Path:
    """The node_modules folder for these pinned packages. It is fetched only once."""
    npm = shutil.which("npm")
    if not npm:
        raise PluginError("npm is not on the path. It comes with Node.js.")
    folder = CACHE / sha256(" ".join(packages).encode()).hexdigest()[:12]
    modules = folder / "node_modules"
    if modules.exists():
        return modules
    folder.mkdir(parents=True, exist_ok=True)
    options = ["--ignore-scripts", "--no-audit", "--silent", "--fetch-retries=0"]
    with TemporaryDirectory(dir=folder) as draft:  # so that half a fetch is never used
        command = [npm, "install", *options, "--prefix", draft, *packages]
        if subprocess.run(command).returncode:
            raise PluginError("npm could not fetch its packages. Are you offline?")
        with suppress(OSError):  # another build may have got there first
            Path(draft, "node_modules").rename(modules)
    return modules
