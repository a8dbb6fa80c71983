"""Small models over frozen vectors, and the learning curves that they leave (section 5.4)."""

import copy
import warnings
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from sklearn.decomposition import PCA
from sklearn.dummy import DummyClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.neural_network import MLPClassifier, MLPRegressor

from lexenrich.research.studies.results import Row

COMBINATIONS: dict[str, Callable[[np.ndarray, np.ndarray], np.ndarray]] = {
    "all": lambda low, high: np.hstack([low, high, low - high, low * high]),
    "concatenate": lambda low, high: np.hstack([low, high]),
    "subtract": np.subtract,
    "max": np.maximum,
}
COMPONENTS = 128
_EPOCHS = 25
_BATCH = 64
_PENALTIES = (1e1, 1e2, 1e3, 1e4, 1e5)
_UNSEEN = 1e-4  # the chance of a class that a probe never saw


class Part(NamedTuple):
    """Items, each with a row for every pairing of its two words' vectors, and one target."""

    inputs: list[np.ndarray]
    targets: np.ndarray  # items × numbers, or a class number for each item

    @property
    def means(self) -> np.ndarray:
        return np.stack([rows.mean(0) for rows in self.inputs])

    def first(self, count: int) -> Part:
        return Part(self.inputs[:count], self.targets[:count])


def combined(name: str, low: np.ndarray, high: np.ndarray) -> np.ndarray:
    """The N × M rows for N vectors of the hyponym and M of the hypernym."""
    return COMBINATIONS[name](np.repeat(low, len(high), axis=0), np.tile(high, (len(low), 1)))


def reduced(parts: Sequence[Part]) -> list[Part]:
    """On the main components of the training items, the first part: they are far fewer than the inputs."""
    means = parts[0].means
    pca = PCA(min(COMPONENTS, *means.shape), random_state=0).fit(means)
    scale = np.float32(np.sqrt(pca.explained_variance_.mean()) or 1)
    basis = pca.components_.T / scale
    return [Part([(rows - pca.mean_) @ basis for rows in part.inputs], part.targets) for part in parts]


class Probe:
    """Linear or logistic, or with a `width`, one hidden layer. With `classes`, it gives each one's chance."""

    def __init__(self, width: int | None, classes: int | None, seed: int) -> None:
        self.width, self.classes, self.seed = width, classes, seed
        self.name = f"mlp-{width}" if width else "logistic" if classes else "linear"
        self.curve: list[Row] = []
        self._model: Any = None

    def fit(self, train: Part, dev: Part, *, curve: bool = True) -> Probe:
        """A linear probe's penalty, or a network's epoch to stop at, is chosen on `dev`."""
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)
            warnings.filterwarnings("ignore", "The number of unique classes")  # most adverbs occur once
            if self.width:
                self._model = self._network(train, dev)
                return self
            for quarters in (1, 2, 3, 4) if curve else (4,):
                part = train.first(-(-len(train.inputs) * quarters // 4))
                self._model = self._linear(part, dev)
                self._record("training items", len(part.inputs), self._model, part, dev)
        return self

    def predict(self, part: Part) -> np.ndarray:
        return self._predict(self._model, part.means)

    def _linear(self, train: Part, dev: Part) -> Any:
        counts = np.array([len(rows) for rows in train.inputs])
        rows, targets = np.concatenate(train.inputs), np.repeat(train.targets, counts, axis=0)
        # A common verb has more sentences, but no more say.
        weights = np.repeat(1 / counts, counts).astype(np.float32)
        if not self.classes:
            fitted = (Ridge(penalty).fit(rows, targets, weights) for penalty in _PENALTIES)
            return min(fitted, key=lambda model: self._loss(model, dev))
        if len(set(targets)) == 1:
            return DummyClassifier().fit(rows, targets)
        return LogisticRegression(alpha=100 / 3, tol=1e-3, max_iter=50).fit(rows, targets, weights)

    def _network(self, train: Part, dev: Part) -> Any:
        """An epoch draws one pairing from each item."""
        kind = MLPClassifier if self.classes else MLPRegressor
        batch = min(_BATCH, len(train.inputs))
        model = kind(
            hidden_layer_sizes=(self.width,),
            batch_size=batch,
            learning_rate_init=3e-3,
            random_state=self.seed,
        )
        options = {"classes": np.arange(self.classes)} if self.classes else {}
        targets = train.targets[:, 0] if train.targets.shape[1:] == (1,) else train.targets
        rng = np.random.default_rng(self.seed)
        best, lowest = None, np.inf
        for epoch in range(1, _EPOCHS + 1):
            rows = np.stack([own[rng.integers(len(own))] for own in train.inputs])
            model.partial_fit(rows, targets, **options)
            if (loss := self._record("epochs", epoch, model, train, dev)) < lowest:
                best, lowest = copy.deepcopy(model), loss
        return best

    def _record(self, unit: str, step: int, model: Any, train: Part, dev: Part) -> float:
        losses = {"training_loss": self._loss(model, train), "validation_loss": self._loss(model, dev)}
        self.curve.append({"steps_are": unit, "step": step} | losses)
        return losses["validation_loss"]

    def _predict(self, model: Any, rows: np.ndarray) -> np.ndarray:
        if not self.classes:
            return model.predict(rows).reshape(len(rows), -1)
        chances = np.zeros((len(rows), self.classes))
        chances[:, model.classes_] = model.predict_proba(rows)
        return chances

    def _loss(self, model: Any, part: Part) -> float:
        """Cross-entropy, or the mean squared error."""
        found = self._predict(model, part.means)
        if self.classes:
            return float(-np.log(np.maximum(found[np.arange(len(found)), part.targets], _UNSEEN)).mean())
        return float(np.mean((found - part.targets) ** 2))
