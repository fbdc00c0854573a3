"""What a model does besides learning and answering: keep its settings, be saved, be copied."""

from typing import Any, TypeVar

from ..inputs.paths import Path
from ..results.printable import Printable
from .learnt import Learnt
from .saving import upgraded
from .settings import Settings
from .tally import Tally

Model = TypeVar("Model", bound="Housekeeping")


class Housekeeping(Printable):
    """The base of `NaiveBayes`, kept apart so that `model.py` holds only the algorithm."""

    _settings: Settings
    _learnt: Learnt | None = None

    @property
    def settings(self) -> Settings:
        """The arguments that the model was made with.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes(smoothing=1).settings.smoothing
        1
        """
        return self._settings

    @property
    def learnt(self) -> Learnt:
        """All that was learnt, in one object for the rest of the library to read.

        >>> import naivebayes as nb
        >>> nb.NaiveBayes().fit(["win", "lunch"], ["spam", "ham"]).learnt.kinds
        {'text': Multinomial(binary=False, tokenize=tokenize)}
        """
        if self._learnt is None:
            raise ValueError("The model is not fitted yet. Call .fit(rows, target) first.")
        return self._learnt

    def save(self, path: Path) -> None:
        """Write the settings, and the counts or stated numbers, as JSON. `nb.load` reads it back.

        Names and values may be strings, numbers, bools and tuples of these; any other is refused.
        A save that fails leaves an old file whole. A kind or tokenizer of your own is code, which
        is not saved, so pass it again to `load`.

        >>> import naivebayes as nb, tempfile
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     nb.NaiveBayes().fit(nb.datasets.golf(), "Play").save(f"{folder}/golf.json")
        ...     nb.load(f"{folder}/golf.json").priors["Yes"]
        9/14
        """
        from .saving import write_model  # slow to load, so not at the top

        write_model(self.__getstate__(), path)

    def _tally_so_far(self) -> Tally:
        return (self._learnt.tally if self._learnt else Tally(self._settings)).continued()

    def _learn_again(self, tally: Tally) -> Learnt:
        raise NotImplementedError

    def __setattr__(self, attribute: str, value: Any) -> None:
        if attribute in Settings._fields:  # to assign one would silently do nothing
            raise AttributeError(
                f"A model's settings are fixed. Make another: nb.NaiveBayes({attribute}=...)."
            )
        super().__setattr__(attribute, value)

    def __getstate__(self) -> dict[str, Any]:
        from .saving import as_plain  # as in `save`

        return as_plain(self._settings, self._learnt.source if self._learnt else None)

    def __setstate__(self, state: Any) -> None:
        from .saving import from_plain

        self._settings, source = upgraded(*state) if isinstance(state, tuple) else from_plain(state)
        self._learnt = self._learn_again(source) if isinstance(source, Tally) else source


def model_of(learnt: Learnt, cls: type[Model]) -> Model:
    """A model that has learnt this."""
    model = cls.__new__(cls)
    model._settings, model._learnt = learnt.source.settings, learnt
    return model
