"""Runs every termcover command that the README and the manual show, each page in a scratch folder.

A command on the reader's own files cannot succeed here. It must get as far as looking for one of them, which
shows that its flags and keys exist. Usage: python3 tests/manual/commands_test.py PROGRAM
"""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MISSING_OWN_FILE = re.compile(r"error: (?!examples/|configs/)\S+: .*(No such file|no file|does not exist)")


def commands_of(page):
    blocks = re.findall(r"^ *```sh\n(.*?)^ *```", page.read_text(), re.MULTILINE | re.DOTALL)
    lines = [line.strip() for block in blocks for line in block.replace("\\\n", " ").splitlines()]
    # The tests of Slurm and of the packages run the others.
    return [line for line in lines if re.match(r"(build/)?termcover |python3 examples/", line)
            and "--submit" not in line and "/usr/share" not in line]


class Manual(unittest.TestCase):
    def test_commands(self):
        environment = {**os.environ, "PATH": f"{PROGRAM.parent}:/usr/bin:/bin"}
        succeeded = 0
        for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
            with tempfile.TemporaryDirectory() as scratch:
                for name, target in [("examples", ROOT / "examples"), ("configs", ROOT / "configs"),
                                     ("build", PROGRAM.parent)]:
                    Path(scratch, name).symlink_to(target)
                for command in commands_of(page):
                    done = subprocess.run(["bash", "-c", command], cwd=scratch, capture_output=True,
                                          text=True, env=environment)
                    succeeded += done.returncode == 0
                    with self.subTest(page=page.name, command=command):
                        self.assertTrue(done.returncode == 0 or MISSING_OWN_FILE.search(done.stderr),
                                        done.stderr)
        self.assertGreater(succeeded, 10)


if __name__ == "__main__":
    PROGRAM = Path(sys.argv.pop()).resolve()
    unittest.main()
