"""Scripts to run from the top of the checkout, such as `python3 -m examples.golf`."""
