"""The three steps that pytest, the commands and the API all take: plan, record and assess.

`engine.record` isn't imported here, because replay needs none of its slow imports.
"""

from ..recording.budget import Budget
from .assess import assess
from .lock import SuiteLock, open_suite
from .plan import Options, Plan, Shell, make_plan

__all__ = ["Budget", "Options", "Plan", "Shell", "SuiteLock", "assess", "make_plan", "open_suite"]
