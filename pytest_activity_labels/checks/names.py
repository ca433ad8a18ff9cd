"""Names of checks and measures that scoring has to know."""

# Measures that aren't a single check. No check may take one of their names.
ANY = "any"
FORM = "form"
SUBSTANCE = "substance"
ERRORS = "errors"
TOP_OPENER = "top-opener"
RESERVED = (ANY, FORM, SUBSTANCE, ERRORS, TOP_OPENER)

TEMPLATE = "template"  # is often fine, so `any` and the families leave it out
UNTRUE = "untrue"  # the judge's flag
UNTRUTH = (UNTRUE, "ungrounded", "example-leak", "masked-failure")
