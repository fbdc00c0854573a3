"""Writing a file, so that a failure leaves the old one whole."""


class ReadOnlyFile(PermissionError, ValueError):
    """A file may not be replaced. It can be caught as either of its parents."""
