"""The binomial distribution's tail, and the exact interval that follows from it."""

import math


def at_least(k: int, n: int, p: float) -> float:
    """The chance of k or more successes in n tries, each with chance p."""
    if k <= 0 or p >= 1:
        return 1.0
    if k > n or p <= 0:
        return 0.0
    if k < n * p:  # sum the other tail, whose terms fall from the start
        return 1 - _falling_tail(n - k + 1, n, 1 - p)
    return _falling_tail(k, n, p)


def _falling_tail(k: int, n: int, p: float) -> float:
    """Each term follows from the last, and they soon stop counting: about sqrt(n) are needed."""
    ways = math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
    log_first = ways + k * math.log(p) + (n - k) * math.log1p(-p)
    term = total = 1.0
    while k < n and term > total * 1e-17:
        term *= (n - k) / (k + 1) * p / (1 - p)
        total, k = total + term, k + 1
    return min(1.0, math.exp(log_first + math.log(total)))


def clopper_pearson(k: int, n: int) -> tuple[float, float]:
    """The 95% interval for a chance, after k successes in n tries."""
    return _lower_limit(k, n), 1 - _lower_limit(n - k, n)


def _lower_limit(k: int, n: int) -> float:
    """The chance at which k or more would happen 2.5% of the time, found by halving."""
    low, high = 0.0, k / n
    while high - low > 1e-13 * high:
        middle = (low + high) / 2
        low, high = (middle, high) if at_least(k, n, middle) < 0.025 else (low, middle)
    return high
