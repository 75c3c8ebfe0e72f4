"""pyproject.toml declares all that the suite imports. `.ci/run` tries the lowest version of each."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from checkout import CHECKOUT

IMPORT = re.compile(r"^\s*(?:import (\w+)[\w.]*(?: as \w+)?$|from (\w+)[\w.]* import )", re.MULTILINE)


def normal(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def test_every_package_that_is_imported_is_declared():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    declared = set(map(normal, [*project["dependencies"], *extras["rtl"], *extras["ucis"]]))
    sources = [path for folder in ("avs", "model", "dut_adapters") for path in (CHECKOUT / folder).rglob("*.py")]
    imported = {"".join(names) for path in sources for names in IMPORT.findall(path.read_text("utf-8"))}
    providers = {"cocotb": ["cocotb"], "cocotb_tools": ["cocotb"], "ucis": ["pyucis"], **packages_distributions()}
    outside = imported - sys.stdlib_module_names - {"avs"}
    assert "numpy" in outside
    assert {name for name in outside if declared.isdisjoint(map(normal, providers.get(name, [])))} == set()
