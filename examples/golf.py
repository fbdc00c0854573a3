"""Will they play golf? Count, divide, multiply, normalise.

Run it with `python3 -m examples.golf`.

The table is Quinlan's made-up weather table with Sunny and Rainy swapped, as many tutorials print
it. Our Rainy is the Sunny of Mitchell's book and of Weka.
"""

import naivebayes as nb

DAY = {"Outlook": "Rainy", "Temp": "Cool", "Humidity": "High", "Windy": True}


def main() -> None:
    """Print each step for one day."""
    model = nb.NaiveBayes().fit(nb.datasets.golf(), "Play")
    working = model.explain(DAY)
    day = ", ".join(f"{column}={value}" for column, value in DAY.items())

    print("1. Count", model.frequencies, sep="\n\n", end="\n\n")
    print("2. Divide", model.priors, model.likelihoods, sep="\n\n", end="\n\n")
    print(f"3. Multiply and 4. Normalise, for {day}", working, sep="\n\n", end="\n\n")
    print(working.equations())


if __name__ == "__main__":
    main()
