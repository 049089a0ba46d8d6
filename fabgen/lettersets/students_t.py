"""Student's t distribution, which gives a mean of few batches its margin of error."""

import math
from functools import cache

import numpy as np

_STEPS = 100_000  # This many give the factor to six decimals.


@cache
def margin_factor(degrees_of_freedom: int, confidence: float) -> float:
    """Returns how many standard errors a confidence interval reaches to either side of the mean."""
    # With t = √n · tan(angle), the density is proportional to cos(angle)ⁿ⁻¹, over a range that is finite.
    angles = np.linspace(0, math.pi / 2, _STEPS + 1)
    middles = (angles[:-1] + angles[1:]) / 2
    areas = np.cumsum(np.cos(middles) ** (degrees_of_freedom - 1))
    angle = np.interp(confidence, areas / areas[-1], angles[1:])
    return math.sqrt(degrees_of_freedom) * math.tan(angle)
