"""The released files, where a test may change them."""

import shutil

import pytest
from project import ROOT


@pytest.fixture
def format_1(tmp_path, monkeypatch, _in_scratch_folder):
    """Copies the files into the working folder, which is not where they were made."""
    shutil.copytree(ROOT / "tests/released/format_1", tmp_path, dirs_exist_ok=True)
    monkeypatch.setenv("PRINTER_CONFIG", str(tmp_path / "config"))
