"""Where the project's own files are, and a way to write a test's."""

from pathlib import Path

ROOT = Path(__file__).parent.parent


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name
