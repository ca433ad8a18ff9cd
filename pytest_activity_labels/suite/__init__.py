"""The user's settings and variants, and the plan of a run: which chains it has."""

from .cases import Case, Step
from .chain import Arm, Chain, ChainKey
from .models import Model
from .suite import Suite
from .sweep import Judge, Sweep
from .variants import BASELINE, PRODUCTION, Variant

__all__ = ["BASELINE", "PRODUCTION", "Arm", "Case", "Chain", "ChainKey", "Judge", "Model"]
__all__ += ["Step", "Suite", "Sweep", "Variant"]
