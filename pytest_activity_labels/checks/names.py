"""Names of checks and measures that scoring has to know."""

# Measures that aren't a single check. No check may take one of their names.
ANY = "any"
FORM = "form"
SUBSTANCE = "substance"
UNTRUTH = "untruth"
GRADE = "grade"
ERRORS = "errors"
TOP_OPENER = "top-opener"
RESERVED = (ANY, FORM, SUBSTANCE, UNTRUTH, GRADE, ERRORS, TOP_OPENER)

UNTRUE = "untrue"  # the judge's flag
FLAGS_OF_UNTRUTH = (UNTRUE, "ungrounded", "example-leak", "masked-failure")
LOWEST_GRADE, HIGHEST_GRADE = 1, 5
POOR_GRADE = 3  # with this or less, a label tells no result
