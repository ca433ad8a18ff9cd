"""Imports the slow modules once. pytester forgets what a run imported, and numpy can't reload."""

import gc
import importlib
import pkgutil

import pytest_activity_labels

for module in pkgutil.walk_packages(pytest_activity_labels.__path__, "pytest_activity_labels."):
    importlib.import_module(module.name)
for name in (
    "anthropic",
    "openai",
    "genai_prices.data",
    "vcr.serialize",
    "dotenv",
    "wcwidth",
    "httpcore2",
    "anyio._backends._asyncio",
    "filelock",
    "py3langid.langid",
):
    importlib.import_module(name)
gc.freeze()  # so that no later collection walks through them
