#!/usr/bin/python3 -B
"""Runs the blocks of the README and the manual that belong to one suite. Every block must succeed.

    run_blocks.py shell|python|r|package|slurm [FOLDER]

The blocks of a page run in their order, in a folder of its own that looks like a checkout and holds stand-ins
for the reader's files. `termcover`, `python` and `Rscript` are those on the PATH. The folders are kept in
FOLDER, if it is given.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from itertools import groupby
from pathlib import Path

from blocks import ROOT, Block, all_blocks
from own_files import write_own_files

HERE = Path(__file__).parent
# ./dev runs these very tests, and apt-get would change the machine. So both only check their arguments.
SHELL_PRELUDE = f"""set -e
./dev() {{ '{ROOT}/dev' --help | grep "^  $1 "; }}
sudo() {{ [[ $1 == apt-get ]] && "$@" --simulate; }}
"""


def config_command(block: Block) -> str:
    """A config that shows only some keys gets the inputs that it lacks as flags."""
    def has(*keys: str) -> bool:
        return any(f'"{key}":' in block.text for key in keys)

    if has("base", "runs", "axes"):
        return "termcover batch block.json"
    if has("tables"):
        return "termcover rank block.json"
    return ("termcover run block.json" + ("" if has("terms") else " --terms go")
            + ("" if has("hits", "ranks", "scores") else " --hits deseq2.csv"))


def write_file(name: str, text: str) -> str:
    return f"cat >{name} <<'END_OF_BLOCK'\n{text}\nEND_OF_BLOCK\n"


def compile_and_run(source: str, cmake: str) -> str:
    includes = "".join(re.findall(r"^#include.*\n", source, re.MULTILINE))
    body = re.sub(r"^#include.*\n", "", source, flags=re.MULTILINE)
    project = "cmake_minimum_required(VERSION 3.25)\nproject(mine CXX)\nadd_executable(my_program main.cpp)\n"
    return ("mkdir -p mine\n" + write_file("mine/main.cpp", f"{includes}int main() {{\n{body}}}")
            + write_file("mine/CMakeLists.txt", project + cmake)
            + "cmake -S mine -B mine/build\ncmake --build mine/build\nmine/build/my_program\n")


def as_shell(block: Block) -> str:
    if block.language == "json":
        return write_file("block.json", block.text) + config_command(block) + "\n"
    if block.language == "cmake":
        return compile_and_run("#include <termcover/run/run.hpp>\n", block.text)
    if block.language == "cpp":
        return compile_and_run(block.text, next(one.text for one in all_blocks() if one.language == "cmake"))
    return block.text


def command_for(suite: str, blocks: list[Block]) -> list[str]:
    if suite == "python":
        return ["python", "-c", "\n".join([(HERE / "own_objects.py").read_text(), *(b.text for b in blocks)])]
    if suite == "r":
        return ["Rscript", "-e", f"source('{HERE}/own_objects.R')", "-e",
                "source(textConnection(Sys.getenv('BLOCKS')), echo = TRUE)"]
    return ["bash", "-xc", SHELL_PRELUDE + "".join(map(as_shell, blocks))]


def run_page(suite: str, blocks: list[Block], folder: Path) -> bool:
    for name in ("examples", "configs", "build"):
        (folder / name).symlink_to(ROOT / name)
    environment = {**os.environ, "HOME": str(folder), "MPLBACKEND": "agg",
                   "BLOCKS": "\n".join(block.text for block in blocks)}
    done = subprocess.run(command_for(suite, blocks), cwd=folder, env=environment, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    print(f"{blocks[0].page}: {len(blocks)} blocks", "ran" if done.returncode == 0 else "FAILED", flush=True)
    if done.returncode != 0:
        print(*done.stdout.splitlines()[-15:], sep="\n")
    return done.returncode == 0


def main(suite: str, kept: str | None = None) -> None:
    blocks = [block for block in all_blocks() if block.suite == suite]
    if not blocks:
        sys.exit(f"the suite '{suite}' has no blocks")
    with tempfile.TemporaryDirectory() as own_files, tempfile.TemporaryDirectory() as scratch:
        write_own_files(Path(own_files))
        passed = [run_page(suite, list(of_page), shutil.copytree(own_files, Path(kept or scratch, page)))
                  for page, of_page in groupby(blocks, lambda block: block.page)]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main(*sys.argv[1:])
