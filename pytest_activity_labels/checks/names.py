"""The names of the measures that aren't a single check. No check may take one."""

ANY = "any"
ERRORS = "errors"
TOP_OPENER = "top-opener"
RESERVED = (ANY, ERRORS, TOP_OPENER)
