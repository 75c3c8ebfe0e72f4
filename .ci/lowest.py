"""Prints the lowest version that pyproject.toml allows of each thing that users install, as pip's requirements."""

import re
import sys
import tomllib
from pathlib import Path

config = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
project = config["project"]
for requirement in (
    *config["build-system"]["requires"],
    *project["dependencies"],
    *project["optional-dependencies"]["rtl"],
):
    bound = re.match(r"([\w.-]+)>=([\d.]+)", requirement) or sys.exit(f"{requirement} has no lower bound")
    print(f"{bound[1]}=={bound[2]}")
