"""Runs each *.test.js file under Node's own test runner, as one pytest test."""

import json
import re
import subprocess

import pytest

from alaska_tools.site.bundle import CONSTANTS
from alaska_tools.site.node import find_node


def pytest_collect_file(parent, file_path):
    if file_path.name.endswith(".test.js"):
        return NodeFile.from_parent(parent, path=file_path)


class NodeFile(pytest.File):
    def collect(self):
        yield NodeRun.from_parent(self, name="node")


class NodeRun(pytest.Item):
    def runtest(self):
        defined = f"data:text/javascript,Object.assign(globalThis, {json.dumps(CONSTANTS)})"
        command = [find_node(), "--import", defined, "--test", "--test-reporter=spec", self.path]
        run = subprocess.run(command, cwd=self.config.rootpath, capture_output=True)
        report = (run.stdout + run.stderr).decode(errors="replace")
        if run.returncode:
            pytest.fail(report, pytrace=False)
        # Node reports a file that defines no test as one test that passed, under the file's name.
        if re.search(rf"✔ .*{re.escape(self.path.name)}", report):
            pytest.fail(f"{self.path.name} has no test", pytrace=False)

    def reportinfo(self):
        return self.path, None, self.path.name
