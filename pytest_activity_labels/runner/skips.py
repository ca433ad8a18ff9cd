"""Predicts whether pytest will skip an item, so that nothing is recorded for it."""

import os
import platform
import sys
from collections import ChainMap

import pytest


def will_skip(item: pytest.Item) -> bool:
    try:
        return (
            item.get_closest_marker("skip") is not None
            or any(_applies(mark, item) for mark in item.iter_markers("skipif"))
            or any(
                not mark.kwargs.get("run", True) and _applies(mark, item)
                for mark in item.iter_markers("xfail")
                if not item.config.getoption("runxfail", False)
            )
        )
    except Exception:  # pytest reports a broken condition and doesn't run the item
        return True


def _applies(mark: pytest.Mark, item: pytest.Item) -> bool:
    conditions = [mark.kwargs["condition"]] if "condition" in mark.kwargs else mark.args
    return not conditions or any(_holds(condition, item) for condition in conditions)


def _holds(condition: object, item: pytest.Item) -> bool:
    if not isinstance(condition, str):
        return bool(condition)
    # pytest documents that a string is Python code, evaluated with these names.
    names = ChainMap(
        getattr(getattr(item, "function", None), "__globals__", {}),
        *item.ihook.pytest_markeval_namespace(config=item.config),
        {"os": os, "sys": sys, "platform": platform, "config": item.config},
    )
    return bool(eval(condition, dict(names)))
