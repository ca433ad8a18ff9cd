import importlib

# pytester forgets what a test imported, and numpy can't be imported twice.
importlib.import_module("py3langid.langid")
