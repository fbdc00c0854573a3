"""Multinomial Naive Bayes, the whole algorithm for text. Lesson 6 builds it.

Run it with `python3 -m examples.text_from_scratch`. Like `core.py`, it checks nothing. Each row has
a "text", whose words are separated by spaces.
"""

import math

from naivebayes import core


def count_words(rows: list) -> dict:
    """Count how many times each word occurs in some rows."""
    words = []
    for row in rows:
        words += row["text"].split()
    return core.count(words)


def fit(rows: list, target: str) -> tuple:
    """Estimate `priors[label]`, and `likelihoods[label][word]`, with Laplace smoothing."""
    priors = core.divide(core.count([row[target] for row in rows]))
    vocabulary = count_words(rows)
    likelihoods = {}
    for label in priors:
        counts = count_words([row for row in rows if row[target] == label])
        with_zeros = {word: counts.get(word, 0) for word in vocabulary}
        likelihoods[label] = core.divide(with_zeros, smoothing=1)
    return priors, likelihoods


def log_score(prior: float, probabilities: dict, text: str) -> float:
    """Add the logarithms of a class's prior and factors. A word never seen is left out."""
    total = math.log(prior)
    for word in text.split():
        if word in probabilities:
            total = total + math.log(probabilities[word])
    return total


def posterior(priors: dict, likelihoods: dict, row: dict) -> dict:
    """Compute P(class | row) for each class, by the log-sum-exp trick."""
    logs = {label: log_score(priors[label], likelihoods[label], row["text"]) for label in priors}
    largest = max(logs.values())
    scores = {label: math.exp(logs[label] - largest) for label in logs}
    return core.normalise(scores)


if __name__ == "__main__":
    emails = [
        {"text": "free for lunch today", "label": "ham"},
        {"text": "cash for lunch", "label": "ham"},
        {"text": "lunch today", "label": "ham"},
        {"text": "win cash today win", "label": "spam"},
        {"text": "free cash", "label": "spam"},
    ]
    priors, likelihoods = fit(emails, "label")
    text = "win win lunch"
    answer = posterior(priors, likelihoods, {"text": text})
    print(f"From five made-up emails: is {text!r} spam?")
    for label in priors:
        factors = " x ".join(f"{likelihoods[label][word]:.4f}" for word in text.split())
        print(f"{label}: prior {priors[label]:.4f} x {factors}")
        print(f"  log score {log_score(priors[label], likelihoods[label], text):.4f}")
        print(f"  P({label} | text) = {answer[label]:.4f}")
    print("Prediction:", max(answer, key=answer.get))
