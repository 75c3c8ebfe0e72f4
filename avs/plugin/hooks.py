"""Decides whether a pytest run is a run of vectors, and what part this process plays in it."""

from pathlib import Path

import pytest

from avs.errors import InputError, own_failure
from avs.host.garbage import collect_rarely
from avs.host.streams import guard_streams
from avs.options import Profile, resolve_options
from avs.suite.catalog import BUNDLED, Entry

_OPTIONS = {
    "dut": "the device: model, exec:COMMAND, or another kind with its argument",
    "target": "a file that says what the device claims to be",
    "out": "where the reports go",
    "waivers": "a file of known failures",
    "shard": "I/N: run one of N even parts",
    "profile": " or ".join(Profile),
    "timeout": "seconds allowed for one case",
    "config": "a file of options, in place of avs.yaml",
}


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    group = parser.getgroup("avs", "the PTO architectural validation suite")
    for name, text in _OPTIONS.items():
        # pytest has a --config-file, and other plugins a --timeout and a --profile.
        taken = name == "config" or pluginmanager.hasplugin({"profile": "pytest_profiling"}.get(name, name))
        spellings = [f"--avs-{name}"] if taken else [f"--avs-{name}", f"--{name}"]
        group.addoption(*spellings, dest=f"avs_{name}", help=text)
    group.addoption("--vectors", dest="avs_vectors", action="append", help="more vectors: a folder or a file")
    group.addoption("--dut-option", dest="avs_dut_options", action="append", help="KEY=VALUE, for the adapter")
    group.addoption(
        "--publish-details",
        dest="avs_publish_details",
        action="store_const",
        const=True,
        help="put the device's whole command and its logs in the reports",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config: pytest.Config) -> None:
    given = {name: config.getoption(f"avs_{name}") for name in (*_OPTIONS, "vectors", "dut_options", "publish_details")}
    paths = _take_vector_paths(config, asked=config.getoption("avs", False) or any(given.values()))
    if paths is None or config.getoption("help"):
        return
    if not config.args:  # No test of the user's shares the process.
        collect_rarely()
    from avs.plugin.items import VectorTests

    # allure-pytest would write on each worker's disk, and drop the test of a worker that dies.
    allure_copy = None if config.args else config.getoption("allure_report_dir", None)
    if allure_copy:
        config.option.allure_report_dir = None
    if hasattr(config, "workerinput"):
        config.pluginmanager.register(VectorTests.from_controller(config.workerinput))
        return
    from avs.plugin.controller import Controller
    from avs.runner.plan import make_plan

    controller = next((each for each in config.pluginmanager.get_plugins() if isinstance(each, Controller)), None)
    if controller is None:
        guard_streams(output_is_essential=False)
        try:
            plan = make_plan(resolve_options(**given), lambda entry: _is_among(entry, paths))
            controller = Controller(plan, Path(allure_copy) if allure_copy else None)
            if not config.getoption("collectonly"):
                controller.folder.check()
        except Exception as error:
            pytest.exit(str(error) if isinstance(error, InputError) else own_failure(error), returncode=2)
        config.pluginmanager.register(controller)
    config.pluginmanager.register(controller.tests)


def _take_vector_paths(config: pytest.Config, asked: bool) -> list[Path] | None:
    """The arguments that name bundled vectors, which pytest need not then walk. None if no vector is to run."""
    if asked and config.args_source is not pytest.Config.ArgsSource.ARGS:
        config.args = []
        return []
    paths = {argument: (config.invocation_params.dir / argument).resolve() for argument in config.args}
    inside = [argument for argument, path in paths.items() if path.is_relative_to(BUNDLED) and path.exists()]
    config.args = [argument for argument in config.args if argument not in inside]
    if any(BUNDLED.is_relative_to(path) for path in paths.values()):
        return []
    return [paths[argument] for argument in inside] or ([] if config.getoption("avs", False) else None)


def _is_among(entry: Entry, paths: list[Path]) -> bool:
    return not paths or any(entry.path.is_relative_to(path) for path in paths)
