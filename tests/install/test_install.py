"""Each way of getting the package runs the demo and `exercise` from another folder."""

import os
import subprocess
import sys
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[2]


def output_of(*command, **options):
    return subprocess.check_output(list(map(str, command)), encoding="utf-8", **options)


def assert_works(program, folder, **options):
    assert "15.04" in output_of(*program, cwd=folder, **options)
    output_of(*program, "exercise", "mine.py", cwd=folder, **options)
    assert "def gradient(w, X, y)" in (folder / "mine.py").read_text()


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    output_of(sys.executable, "-m", "pip", "wheel", "--wheel-dir", folder, ROOT)
    (only_wheel,) = folder.iterdir()  # a dependency would bring a second
    return only_wheel


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_with_pip(source, wheel, tmp_path):
    venv.create(tmp_path / "venv", with_pip=True)
    scripts = tmp_path / "venv" / "bin"
    output_of(
        scripts / "pip",
        "install",
        wheel if source == "wheel" else f"git+{ROOT.as_uri()}",
    )
    assert_works([scripts / "purelogreg"], tmp_path)


def test_the_wheel_has_the_credits_beside_the_tables(wheel):
    with ZipFile(wheel) as package:
        assert b"CC BY" in package.read("purelogreg/data/tables/CREDITS.md")


def test_the_wheel_on_the_path_without_installing(wheel, tmp_path):
    environment = {**os.environ, "PYTHONPATH": str(wheel)}
    assert_works([sys.executable, "-S", "-m", "purelogreg"], tmp_path, env=environment)


def test_the_library_reads_fits_and_draws_from_the_wheel(wheel, tmp_path):
    script = (
        "from purelogreg import LogisticRegression, read_csv\n"
        "from purelogreg.report import plot_fit\n"
        "data = read_csv('penguins')\n"
        "model = LogisticRegression().fit(data)\n"
        "plot_fit(model, data).save('fit.svg')\n"
        "print(model.summary())"
    )
    options = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(wheel)}}
    command = ["-m", "purelogreg", "fit", "penguins", "--plot", "command.svg"]
    printed = output_of(sys.executable, "-S", *command, **options)
    assert output_of(sys.executable, "-S", "-c", script, **options) == printed
    assert (tmp_path / "fit.svg").read_bytes() == (
        tmp_path / "command.svg"
    ).read_bytes()
