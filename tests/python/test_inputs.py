from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import termcover

pytestmark = pytest.mark.filterwarnings("ignore::termcover.TermcoverWarning")


def selected(result):
    return set(result.cover["term"])


def test_every_form_of_the_same_input_gives_the_same_tests(terms, hits, command):
    long_hits = pd.DataFrame([(name, gene) for name, ids in hits.items() for gene in ids],
                             columns=["experiment", "entity"])
    long_hits.to_csv("hits.csv", index=False)
    net = pd.read_csv("terms.tsv", sep="\t").set_axis(["source", "target"], axis=1).assign(weight=1.0)
    expected = termcover.run(hits, terms)
    assert selected(expected) == {"T3", "T20", "T40"}
    for other_hits, other_terms in [
        (long_hits, "terms.tsv"),
        (long_hits.astype("category"), Path("terms.tsv")),
        (long_hits.astype("string").sample(frac=1, random_state=1).sort_values("experiment"), net),
        ("hits.csv", termcover.load_terms(terms)),
        ({"early": set(hits["early"]), "late": np.array(hits["late"])}, terms),
        ({"early": pd.Index(hits["early"]), "late": pd.Series([*hits["late"], None, np.nan])}, terms),
    ]:
        columns = ["experiment", "term", "overlap", "log10_p"]
        found = termcover.run(other_hits, other_terms).enrichment[columns]
        pd.testing.assert_frame_equal(found, expected.enrichment[columns])


def test_a_result_table_takes_keys_without_their_section(terms, deseq2):
    result = termcover.run(deseq2, terms, split=True)
    best = dict(zip(result.cover["term"], result.cover["best_experiment"]))
    assert best == {"T10": "hits_up", "T30": "hits_down"}
    assert selected(termcover.run(deseq2, terms, where=["padj < 0.05", "stat > 0"])) == {"T10"}
    assert selected(termcover.run({"file": deseq2, "where": "stat < -3"}, terms)) == {"T30"}
    assert len(termcover.run(deseq2, terms, size=1, quality={"w_r": 2}, optimiser_seed=3).cover) == 1
    assert list(termcover.run({"a": deseq2, "b": deseq2}, terms).experiments["experiment"]) == ["a", "b"]


def test_ranks_come_from_a_series_a_dict_or_a_table(terms, deseq2):
    for ranks in (deseq2["stat"], deseq2["stat"].to_dict(), {"liver": deseq2["stat"]}, deseq2):
        assert selected(termcover.run(ranks=ranks, terms=terms)) == {"T10", "T30"}


def test_integer_ids_and_any_text_survive():
    big = 2**60
    terms = {"=größe 肝": [*range(1, 21), big + 1], "other": list(range(100, 400))}
    for ids in ([*range(1, 16), big + 1], pd.array([*range(1, 16), big + 1, None], dtype="Int64")):
        result = termcover.run({"é": ids}, terms)
        assert list(result.cover["term"]) == ["=größe 肝"]
        assert result.enrichment.loc[0, ["experiment", "overlap"]].tolist() == ["é", 16]
        assert str(big + 1) in result.enrichment.loc[0, "entities"]
    assert termcover.run([1.0, 2.0, 3.0, 4.0, np.nan], terms).enrichment.loc[0, "overlap"] == 4


def test_the_shipped_ontology_is_in_the_package():
    muscle = "ACTA1 ACTC1 MYH1 MYH2 MYH3 MYL1 TNNC1 TNNC2 TNNI1 TNNI2 TNNT1 TNNT3 TPM2 TTN DES".split()
    result = termcover.run(muscle, "go")
    assert result.cover["name"].str.contains("muscle|myofi|sarcomere|contractile").any()


def test_bad_input_is_an_exception_whose_advice_works(terms, hits, genes):
    with pytest.raises(termcover.InputError, match='did you mean "max_terms"'):
        termcover.run(hits, terms, max_term=3)
    with pytest.raises(ValueError, match="w_r must be above 0") as caught:
        termcover.run(hits, terms, w_r=-1)
    assert caught.value.key == "quality.w_r"
    with pytest.raises(termcover.InputError, match="loaded already"):
        termcover.run(hits, termcover.load_terms(terms), terms_collection="mine")

    scored = pd.DataFrame({"gene": genes, "score": [float(gene in terms["T3"]) for gene in genes]})
    with pytest.raises(termcover.InputError, match="As arguments: where=") as caught:
        termcover.run(scored, terms)
    assert caught.value.source == "hits" and "--" not in str(caught.value)
    assert selected(termcover.run(scored, terms, where="score > 0")) == {"T3"}
