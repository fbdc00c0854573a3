"""How long the library takes, beside whichever of scikit-learn and NLTK are installed.

    python3 tests/benchmark.py          fitting and predicting, against the peers
    python3 tests/benchmark.py hard     awkward sizes, each in a process capped at 2 GB (Unix only)

The data is made up and seeded. Both sides start from the same Python rows, so scikit-learn's times
include building a pandas table and encoding it, except where a line says "encoded". A time is the
least CPU time of several runs, the sides taking turns; start-up is timed by the clock.
"""

import multiprocessing
import platform
import random
import subprocess
import sys
import time
from importlib.metadata import version
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import naivebayes as nb  # noqa: E402

ROWS, TEXTS, RUNS = 50_000, 20_000, 7
FEATURES = list("abcdefghij")
MAX_BYTES, MAX_SECONDS = 2 << 30, 120
rng = random.Random(1)


def made_up_rows(count, cell, columns=FEATURES, classes=3):
    for n in range(count):
        yield dict(zip(columns, iter(cell, None), strict=False), label=f"class {n % classes}")


def a_category():
    return rng.choice("ABCDEFGH")


def made_up_texts(count, length, vocabulary, classes=2):
    """As in real text, the nth commonest word comes about 1/n as often as the first."""
    words = [f"w{n}" for n in range(vocabulary)]
    shares = list(accumulate(1 / n for n in range(1, vocabulary + 1)))
    texts = (" ".join(rng.choices(words, cum_weights=shares, k=length)) for _ in range(count))
    return [{"text": text, "label": f"class {n % classes}"} for n, text in enumerate(texts)]


def fit(rows, **settings):
    return nb.NaiveBayes(1, **settings).fit(rows, "label")


def scikit_learn_jobs(name, rows):
    import pandas
    from sklearn import naive_bayes, preprocessing
    from sklearn.feature_extraction.text import CountVectorizer

    encoder, peer, columns = {
        "categories": (preprocessing.OrdinalEncoder(), naive_bayes.CategoricalNB(), FEATURES),
        "numbers": (preprocessing.FunctionTransformer(), naive_bayes.GaussianNB(), FEATURES),
        "text": (CountVectorizer(), naive_bayes.MultinomialNB(), "text"),
        "Bernoulli": (CountVectorizer(), naive_bayes.BernoulliNB(), "text"),
    }[name]

    def learn():
        frame = pandas.DataFrame(rows)
        peer.fit(encoder.fit_transform(frame[columns]), frame["label"])

    def encode(some):
        return encoder.transform(pandas.DataFrame(some)[columns])

    learn()
    encoded = encode(rows)
    return {
        "fit": learn,
        "predict": lambda: peer.predict(encode(rows)),
        "predict, encoded": lambda: peer.predict(encoded),
        "100 single rows": lambda: [peer.predict(encode([row])) for row in rows[:100]],
    }


def nltk_jobs(name, rows):
    from nltk import NaiveBayesClassifier

    if name != "categories":
        return {}
    pairs = [({column: row[column] for column in FEATURES}, row["label"]) for row in rows]
    peer = NaiveBayesClassifier.train(pairs)
    return {
        "fit": lambda: NaiveBayesClassifier.train(pairs),
        "predict": lambda: [peer.classify(cells) for cells, _ in pairs],
    }


def our_jobs(name, rows):
    settings = BERNOULLI if name == "Bernoulli" else {}
    model = fit(rows, **settings)
    return {
        "fit": lambda: fit(rows, **settings),
        "predict": lambda: model.predict(rows),
        "predict, encoded": lambda: model.predict(rows),  # we have no such form, so rows again
        "100 single rows": lambda: [model.predict(row) for row in rows[:100]],
    }


def timed(job, clock=time.process_time):
    start = clock()
    job()
    return clock() - start


def line(work, ours, peers, clock=time.process_time):
    turns = [[timed(job, clock) for job in (ours, *peers.values())] for _ in range(RUNS)]
    least, *others = map(min, zip(*turns, strict=True))
    ratios = (f"{least / other:.3g} x {peer}" for peer, other in zip(peers, others, strict=True))
    print(f"{work:<30}{least * 1000:8.1f} ms   {', '.join(ratios)}", flush=True)


def script(code):
    return lambda: subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def against_peers():
    peers = {}
    if find_spec("sklearn") and find_spec("pandas"):
        peers["scikit-learn"] = scikit_learn_jobs
    if find_spec("nltk"):
        peers["nltk"] = nltk_jobs
    versions = ", ".join(f"{peer} {version(peer)}" for peer in peers)
    print(f"Python {platform.python_version()}; {versions or 'no peer is installed'}")
    for name, rows in {
        "categories": list(made_up_rows(ROWS, a_category)),
        "numbers": list(made_up_rows(ROWS, rng.random)),
        "text": made_up_texts(TEXTS, length=16, vocabulary=10_000),
        "Bernoulli": made_up_texts(TEXTS, length=16, vocabulary=10_000),
    }.items():
        theirs = {peer: make(name, rows) for peer, make in peers.items()}
        for work, ours in our_jobs(name, rows).items():
            line(f"{name}: {work}", ours, {p: j[work] for p, j in theirs.items() if work in j})
    golf = "import naivebayes as nb; nb.NaiveBayes().fit(nb.datasets.golf(), 'Play').predict({})"
    starts = {"importing scikit-learn": script("import sklearn.naive_bayes")}
    line(
        "start, fit and predict golf",
        script(golf),
        starts if "scikit-learn" in peers else {},
        time.time,
    )


def scaled(unit):
    return made_up_rows(10_000, lambda: rng.random() * unit)


BERNOULLI = {"kinds": {"text": nb.Bernoulli()}}
# name -> the training rows, a row to ask about if not the first, and the model's settings
HARD = {
    "100,000 rows, from a generator": lambda: (made_up_rows(10**5, a_category), None, {}),
    "1,000,000 rows, from a generator": lambda: (made_up_rows(10**6, a_category), None, {}),
    "2,000 columns of categories": lambda: (made_up_rows(500, a_category, range(2000)), None, {}),
    "2,000 columns of numbers": lambda: (made_up_rows(500, rng.random, range(2000)), None, {}),
    "500 classes": lambda: (made_up_rows(20_000, a_category, classes=500), None, {}),
    "one class": lambda: (made_up_rows(10_000, a_category, classes=1), None, {}),
    "numbers near 1e300": lambda: (scaled(1e300), None, {}),
    "numbers near 1e-300": lambda: (scaled(1e-300), None, {}),
    "100,000 words, text of 10,000": lambda: (*wordy(10_000), {}),
    "the same, Bernoulli": lambda: (*wordy(10_000), BERNOULLI),
    "the same, 500 classes": lambda: (*wordy(10_000, classes=500), {}),
    "100,000 words, text of 5 MB": lambda: (*wordy(1_050_000), {}),
}


def wordy(length, classes=2):
    rows = made_up_texts(5000, length=100, vocabulary=100_000, classes=classes)
    rows[0]["text"] = " ".join(f"w{n}" for n in range(100_000))
    return rows, made_up_texts(1, length, vocabulary=100_000)[0]


def try_hard(name):
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (MAX_BYTES, MAX_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_SECONDS, MAX_SECONDS))
    rows, query, settings = HARD[name]()
    query, model, pages = query or next(rows), nb.NaiveBayes(1, **settings), []
    steps = (
        lambda: model.fit(rows, "label"),  # a generator's own time is in this
        lambda: model.predict(query),
        lambda: pages.append(repr(model.explain(query))),
        lambda: pages.append(repr(model)),
    )
    seconds = "".join(f"{timed(step):9.2f}" for step in steps)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak >> (20 if sys.platform == "darwin" else 10)
    print(
        f"{name:<34}{seconds}{megabytes:9}{max(p.count(chr(10)) + 1 for p in pages):9}", flush=True
    )


def hard_input():
    headings = ("fit s", "predict", "explain", "print", "peak MB", "lines")
    print(" " * 34 + "".join(f"{heading:>9}" for heading in headings), flush=True)
    for name in HARD:
        process = multiprocessing.Process(target=try_hard, args=(name,))
        process.start()
        process.join()
        if process.exitcode:
            sys.exit(f"{name}: failed, or passed the cap on memory or time")


if __name__ == "__main__":
    hard_input() if sys.argv[1:] == ["hard"] else against_peers()
