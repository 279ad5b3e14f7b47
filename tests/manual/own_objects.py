"""Stand-ins for the objects that the manual takes to be in the reader's session."""

from pathlib import Path

import numpy as np
import pandas as pd
import scanpy

import termcover  # noqa: F401


def clustered_cells() -> scanpy.AnnData:
    genes = pd.Index(Path("expressed.txt").read_text().split())
    means = [1 + 5 * genes.isin(Path(name).read_text().split()) for name in ("up.txt", "down.txt")]
    cells = scanpy.AnnData(np.log1p(np.random.default_rng(1).poisson(np.repeat(means, 30, axis=0))))
    cells.var_names = genes
    cells.obs["cluster"] = pd.Categorical(np.repeat(["muscle", "cycling"], 30))
    scanpy.tl.rank_genes_groups(cells, "cluster")
    return cells


adata = clustered_cells()
