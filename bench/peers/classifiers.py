"""Cross-validates one of the paper's classifiers with scikit-learn, on the folds that it is given."""

import json
import os
from pathlib import Path

import numpy as np
from joblib import parallel_config
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from timing import fastest, request

table = json.loads(Path(request["table"]).read_text())
classes = np.array(table["classes"])
features = np.fromfile(request["features"], np.float32).reshape(len(classes), -1)
folds = [(np.array(fold["train"]), np.array(fold["test"])) for fold in table["folds"]]
cores = os.cpu_count()
accuracies = []


def validate(model: object, rows: np.ndarray = features, jobs: int = 1, backend: str = "loky") -> None:
    with parallel_config(backend):
        predicted = cross_val_predict(model, rows, classes, cv=folds, n_jobs=jobs)
    accuracies.append(np.mean(predicted == classes))


def on_any_cores(model: object) -> dict:
    return {
        "scikit-learn, 1 job": lambda: validate(model),
        f"scikit-learn, {cores} threads": lambda: validate(model, jobs=cores, backend="threading"),
        f"scikit-learn, {cores} processes": lambda: validate(model, jobs=cores),
    }


def on_gram_matrix() -> None:
    rows = features.astype(np.float64)
    validate(SVC(kernel="precomputed"), rows @ rows.T)


WAYS = {
    "svm": on_any_cores(SVC(kernel="linear")),
    "gram": {"scikit-learn on a Gram matrix": on_gram_matrix},
    "knn": on_any_cores(KNeighborsClassifier(3, weights="distance", metric="manhattan")),
    "rf": {
        f"scikit-learn, {cores} processes": lambda: validate(
            RandomForestClassifier(100, max_depth=12, random_state=len(accuracies)), jobs=cores
        )
    },
}

print(json.dumps({**fastest(WAYS[request["kind"]]), "accuracy": np.mean(accuracies)}))
