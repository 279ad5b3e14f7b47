import anndata
import numpy as np
import pandas as pd
import pytest
import scanpy

import termcover


@pytest.fixture
def cells(terms, genes):
    """Three kinds of cell, each of which expresses one term."""
    kinds = np.repeat(["T5", "T25", "T45"], 40)
    means = np.array([[2 + 6 * (gene in terms[kind]) for gene in genes] for kind in kinds])
    counts = np.random.default_rng(1).poisson(means).astype(np.float32)
    obs = pd.DataFrame({"kind": pd.Categorical(kinds)}, index=[f"cell{row}" for row in range(len(kinds))])
    return anndata.AnnData(np.log1p(counts), obs=obs, var=pd.DataFrame(index=genes))


@pytest.mark.parametrize("key", ["hits", "ranks"])
def test_markers_give_each_cluster_its_term(cells, terms, key):
    with pytest.raises(termcover.InputError, match="rank_genes_groups"):
        termcover.run(terms=terms, **{key: cells})
    scanpy.tl.rank_genes_groups(cells, "kind")
    cover = termcover.run(terms=terms, **{key: cells}).cover
    assert set(cover["term"]) == {"T5", "T25", "T45"}
    assert all(best.startswith(term) for term, best in zip(cover["term"], cover["best_experiment"]))
    table = scanpy.get.rank_genes_groups_df(cells, None)
    pd.testing.assert_frame_equal(cover, termcover.run(terms=terms, **{key: table}).cover)
