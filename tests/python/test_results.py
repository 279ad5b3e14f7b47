import json
import os
import pickle
import signal
import threading
import time
from pathlib import Path

import pandas as pd
import pytest

import termcover

pytestmark = pytest.mark.filterwarnings("ignore::termcover.TermcoverWarning")
ENDLESS = {"effort": 1e6, "method": "published", "max_fdr": 1, "min_hits": 1}


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("[!.]*.*")}


def test_the_files_and_frames_are_those_of_the_command(deseq2, command):
    deseq2.to_csv("hits.csv")
    printed = command("run", "--terms", "terms.tsv", "--hits", "hits.csv", "--split", "--out", "shell")
    result = termcover.run("hits.csv", "terms.tsv", split=True, out="called", threads=3)
    result.save("saved")
    assert files("called") == files("saved") == files("shell")
    assert repr(result) == printed.rstrip()

    in_memory = termcover.run(deseq2, "terms.tsv", split=True)
    for other in (in_memory, termcover.load("shell"), pickle.loads(pickle.dumps(in_memory))):
        for name in ("cover", "terms", "enrichment", "front", "sizes"):
            pd.testing.assert_frame_equal(other.table(name), result.table(name))
    written = pd.read_csv("shell/enrichment.tsv", sep="\t", keep_default_na=False, na_values="NA")
    pd.testing.assert_frame_equal(result.enrichment, written, check_dtype=False, rtol=1e-5)
    assert result.cover.dtypes[["size", "included", "q_e"]].tolist() == ["int64", "bool", "float64"]


def test_a_call_writes_nothing_unless_it_is_given_out(terms, hits):
    Path("config.json").write_text('{"out": "results", "max_terms": 2}')
    assert len(termcover.run(hits, terms, config="config.json").cover) == 2
    assert os.listdir() == ["config.json"]


def test_other_covers_and_their_scores(terms, hits):
    result = termcover.run(hits, terms)
    assert list(result.with_size(1).cover["term"]) == ["T3"]
    assert len(result.with_cover(1).cover) == result.front.loc[0, "terms"]
    optimum = result.front[result.front["optimum"]].iloc[0]
    assert termcover.score(result.cover["term"], hits, terms)["q_sum"] == pytest.approx(optimum["q_sum"])
    assert termcover.score({"T3": 0.5}, hits, terms)["terms"] == {"T3": 0.5}
    with pytest.raises(AttributeError, match="enrichment"):
        termcover.enrich(hits, terms).cover


def test_the_tests_alone_do_not_replace_a_run(terms, hits):
    termcover.run(hits, terms, out="results")
    with pytest.raises(termcover.InputError, match="holds a run"):
        termcover.enrich(hits, terms).save("results")
    assert len(termcover.load("results").cover) == 3


def test_figures(terms, hits):
    result = termcover.run(hits, terms).restyle(width=120, labels={"late": "<$48$ h>"})
    assert 'width="120mm"' in result.figure("dot_plot")._repr_svg_()
    assert "<img" in result._repr_html_()
    pytest.importorskip("matplotlib")
    ax = result.plot_dots()
    assert [label.get_text() for label in ax.get_xticklabels()] == ["early", r"<\$48\$ h>"]
    assert len(ax.collections[0].get_offsets()) == 4
    ax.figure.savefig("dots.png")
    assert len(result.plot_front().lines[0].get_xdata()) == len(result.front)
    assert not termcover.run(hits, terms, max_fdr=0).plot_dots().collections


def test_labels_and_legends_fit_a_plot(terms, hits):
    long_names = {"treated_for_a_long_time_vs_" + name: ids for name, ids in hits.items()}
    ax = termcover.run(long_names, terms).plot_dots()
    ax.figure.canvas.draw()
    legend, bar = ax.get_legend().get_window_extent(), ax.child_axes[0].get_tightbbox()
    assert not legend.overlaps(bar)
    for box in (legend, bar, ax.get_tightbbox()):
        assert ax.figure.bbox.contains(box.x0, box.y0) and ax.figure.bbox.contains(box.x1, box.y1)


def test_keys_of_other_tools_are_translated_in_the_error(terms, hits):
    with pytest.raises(termcover.InputError, match='calls it "max_fdr"'):
        termcover.run(hits, terms, pvalueCutoff=0.01)


def test_rank_equals_the_command(command):
    table = pd.DataFrame({"active": [row % 7 == 0 for row in range(200)],
                          "dock": [row % 7 + row / 40 for row in range(200)]})
    table.to_csv("screen.csv", index=False)
    command("rank", "screen.csv", "--label", "active", "--score", "dock:low", "--out", "shell")
    result = termcover.rank({"screen": table}, label="active", scores="dock:low")
    pd.testing.assert_frame_equal(result.metrics, termcover.load("shell").metrics)
    positives, others = table["dock"][table["active"]], table["dock"][~table["active"]]
    area = sum((others > value).sum() + (others == value).sum() / 2 for value in positives)
    assert result.metrics.set_index("metric").loc["roc_auc", "value"] == pytest.approx(
        area / len(positives) / len(others))


def test_a_time_limit_is_a_warning(terms, hits):
    with pytest.warns(termcover.TermcoverWarning, match="cut short"):
        termcover.run(hits, terms, time_limit=0.05, out="results", **ENDLESS)
    assert json.loads(Path("results/result.json").read_text())["cut_short"]


def test_progress_comes_on_the_calling_thread(terms, hits, capsys):
    seen = []
    termcover.run(hits, terms, progress=lambda stage, done: seen.append((stage, threading.get_ident())))
    assert {"load", "tests"} <= {stage for stage, _ in seen}
    assert {thread for _, thread in seen} == {threading.get_ident()}
    termcover.run(hits, terms, progress=True)
    assert "termcover: load" in capsys.readouterr().err


def test_another_thread_runs_meanwhile_and_can_interrupt(terms, hits):
    # A shell's background job starts with this signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    start = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        termcover.run(hits, terms, time_limit=60, out="results", **ENDLESS)
    assert time.monotonic() - start < 50
    assert not Path("results/result.json").exists()
