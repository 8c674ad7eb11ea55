"""Stamping is tested by printing everything twice, which is slow."""

import pytest


def pytest_itemcollected(item):
    if item.path.name == "test_stamping.py":
        item.add_marker(pytest.mark.slow)
