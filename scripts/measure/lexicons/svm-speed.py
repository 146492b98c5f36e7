"""Times scikit-learn's LinearSVC on the matrices that svm-speed.ts wrote into a folder."""

import json
import sys
import time
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.svm import LinearSVC


def read(folder: Path, part: str, columns: int) -> tuple[csr_matrix, np.ndarray]:
    starts, indices, labels = (
        np.fromfile(folder / f"{part}.{name}", np.int32) for name in ("starts", "indices", "labels")
    )
    values = np.fromfile(folder / f"{part}.values", np.float32).astype(np.float64)
    matrix = csr_matrix((values, indices, starts), shape=(len(labels), columns))
    matrix.sort_indices()
    return matrix, labels


def main(folder: Path, columns: int, cost: float, repeats: int) -> None:
    train, test = (read(folder, part, columns) for part in ("train", "test"))
    times = []
    for _ in range(repeats):
        start = time.process_time()
        model = LinearSVC(C=cost, random_state=1).fit(*train)
        times.append(time.process_time() - start)
    print(json.dumps({"seconds": min(times), "accuracy": model.score(*test)}))


main(Path(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3]), int(sys.argv[4]))
