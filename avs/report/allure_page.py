"""Has an installed Allure command make its single-file page."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

_SECONDS_ALLOWED = 600


class NoAllurePage(Exception):
    """Why there is no page, in one line."""


def make_allure_page(results: Path) -> bytes:
    command = shutil.which("allure")
    if command is None:
        raise NoAllurePage("for Allure's page too, run `npm install -g allure` and then `avs report` on this folder")
    # Allure reads settings from its working folder, and takes a path for a glob, so it gets a folder of its own.
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(results, Path(folder, "results"), ignore=_others_results)
        try:
            # Of Allure 3's layouts only this one can be made without analytics. It reads history only if told where.
            is_allure_2 = _call(folder, command, "--version").strip().startswith("2.")
            arguments = ["generate", "results"] if is_allure_2 else ["allure2", "results", "results/history"]
            _call(folder, command, *arguments, "--single-file", "--report-name", "PTO AVS", "--output", "page")
            return Path(folder, "page", "index.html").read_bytes()
        except subprocess.CalledProcessError as error:
            said = " ".join(f"{error.stdout} {error.stderr}".split())
            raise NoAllurePage(f"{command} exited with status {error.returncode}: {said:.200}") from None
        except (OSError, subprocess.TimeoutExpired) as error:
            raise NoAllurePage(f"{command} made no page: {error}") from None


def _others_results(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if name.endswith("-result.json") and not name.startswith("avs-")]


def _call(folder: str, *words: str) -> str:
    return subprocess.run(
        words,
        cwd=folder,
        env=os.environ | {"ALLURE_NO_ANALYTICS": "true"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        timeout=_SECONDS_ALLOWED,
        check=True,
    ).stdout
