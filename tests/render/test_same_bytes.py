"""A bundled deck has the same bytes however it is laid out."""

import pytest


@pytest.mark.slow
def test_the_bytes_do_not_depend_on_workers_or_the_cache(run, out, tmp_path, monkeypatch):
    monkeypatch.setenv("PRINTER_CACHE", str(tmp_path / "cache"))

    def built(*flags):
        run("deck", "alien-dawn/hit-location", "--only", "1-20", "-o", out, *flags)
        return out.read_bytes()

    first = built("--jobs", "1", "--no-cache")
    assert not (tmp_path / "cache").exists()
    assert built("--jobs", "2") == first
    assert built() == first
    entries = list((tmp_path / "cache").iterdir())
    assert entries
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-50])
    assert built("--jobs", "1") == first
