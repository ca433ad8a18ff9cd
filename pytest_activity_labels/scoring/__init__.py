"""Pure functions from records to flags, rates, comparisons and gates."""

from .assessment import Assessment
from .compare import Comparison, Pair
from .gates import Gap, Gate
from .measures import DECISIVE, Count, Measures
from .preferences import Preference
from .verdicts import Verdict

__all__ = ["DECISIVE", "Assessment", "Comparison", "Count", "Gap", "Gate"]
__all__ += ["Measures", "Pair", "Preference", "Verdict"]
