"""`asl:` gives its interpreter the largest stack, even where Python may not set that limit, as on macOS."""

import resource
import subprocess
import sys
from pathlib import Path

# Only the limit matters here, so the specification is left out as well.
AS_ON_MACOS = """
import resource
from avs.cli import main
from avs.dut_adapters.asl import device

def setrlimit(*arguments):
    raise ValueError("current limit exceeds maximum limit")

resource.setrlimit = setrlimit
device.prepare = lambda path: ("0.58.3", "")
main()
"""


def test_the_interpreter_starts_with_the_largest_stack(empty_folder):
    Path("aslref").write_text("#!/bin/sh\nulimit -s > limit\n")
    Path("aslref").chmod(0o755)
    words = "run", "CSEL", "-n", "0", "--dut", "asl:./aslref spec.asl", "--no-allure-html"
    subprocess.run([sys.executable, "-c", AS_ON_MACOS, *words], capture_output=True)
    _, most = resource.getrlimit(resource.RLIMIT_STACK)
    assert Path("limit").read_text().strip() == ("unlimited" if most == resource.RLIM_INFINITY else str(most // 1024))
