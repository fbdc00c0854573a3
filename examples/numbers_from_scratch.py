"""Gaussian Naive Bayes, the whole algorithm for features that are numbers. Lesson 5 builds it.

Run it with `python3 -m examples.numbers_from_scratch`. Like `core.py`, it checks nothing: every row
must have every column, and each class needs two different numbers in each.
"""

import math

from naivebayes import core


def mean(numbers: list) -> float:
    """Add the numbers, and divide by n."""
    return sum(numbers) / len(numbers)


def variance(numbers: list) -> float:
    """Subtract the mean from each number, square, add, and divide by n - 1."""
    mu = mean(numbers)
    return sum((x - mu) ** 2 for x in numbers) / (len(numbers) - 1)


def density(x: float, mu: float, sigma: float) -> float:
    """Compute the density at x of the Gaussian with mean mu and standard deviation sigma."""
    z = (x - mu) / sigma
    return math.exp(-(z**2) / 2) / (sigma * math.sqrt(2 * math.pi))


def fit(rows: list, target: str) -> tuple:
    """Estimate `priors[label]`, and `likelihoods[column][label]`: the pair (mu, sigma)."""
    priors = core.divide(core.count([row[target] for row in rows]))
    likelihoods = {column: {} for column in rows[0] if column != target}
    for column in likelihoods:
        for label in priors:
            numbers = [row[column] for row in rows if row[target] == label]
            likelihoods[column][label] = (mean(numbers), math.sqrt(variance(numbers)))
    return priors, likelihoods


def posterior(priors: dict, likelihoods: dict, row: dict) -> dict:
    """Compute P(class | row) for each class. Each factor is a density."""
    scores = {}
    for label in priors:
        factors = []
        for column in likelihoods:
            mu, sigma = likelihoods[column][label]
            factors.append(density(row[column], mu, sigma))
        scores[label] = core.multiply(priors[label], factors)
    return core.normalise(scores)


if __name__ == "__main__":
    hens = [{"grams": grams, "bird": "hen"} for grams in (52, 55, 61)]
    ducks = [{"grams": grams, "bird": "duck"} for grams in (68, 70, 75, 79)]
    priors, likelihoods = fit(hens + ducks, "bird")
    answer = posterior(priors, likelihoods, {"grams": 63})
    print("From seven made-up eggs: which bird laid an egg of 63 grams?")
    for label, (mu, sigma) in likelihoods["grams"].items():
        print(f"{label}: mean {mu:g}, standard deviation {sigma:.4f}")
        print(f"  prior {priors[label]:.4f} x density {density(63, mu, sigma):.5f}")
        print(f"  P({label} | 63 grams) = {answer[label]:.4f}")
    print("Prediction:", max(answer, key=answer.get))
