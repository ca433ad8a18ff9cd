"""Helpers that know nothing about labels: errors, files, text, YAML and JSON."""

from .errors import UserError
from .files import append_text, file_name, read_text, relative_path, reporting, write_text
from .text import counted, digest, dollars, first_few, listed, numbered, printable, unique

__all__ = ["UserError", "append_text", "counted", "digest", "dollars", "file_name", "first_few"]
__all__ += ["listed", "numbered", "printable", "read_text", "relative_path", "reporting"]
__all__ += ["unique", "write_text"]
