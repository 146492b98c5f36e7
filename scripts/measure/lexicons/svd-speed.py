"""Times scikit-learn's TruncatedSVD on the matrix that svd-speed.ts wrote into a folder."""

import json
import sys
import time
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.decomposition import TruncatedSVD


def main(folder: Path, columns: int, rank: int, repeats: int) -> None:
    starts, indices = (np.fromfile(folder / name, np.int32) for name in ("starts", "indices"))
    values = np.fromfile(folder / "values", np.float32)
    matrix = csr_matrix((values, indices, starts), shape=(len(starts) - 1, columns))
    matrix.sort_indices()
    times = []
    for _ in range(repeats):
        start = time.process_time()
        model = TruncatedSVD(rank, random_state=1).fit(matrix)
        times.append(time.process_time() - start)
    print(json.dumps({"seconds": min(times), "values": model.singular_values_.tolist()}))


main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
