"""The command line. Each command is the `command` of one module, which is imported only when it is run."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from avs import __version__
from avs.errors import InputError, own_failure
from avs.host.garbage import collect_rarely
from avs.host.interrupts import Interrupts
from avs.host.streams import guard_streams
from avs.text.printable import printable

# Each command's module in this package, and its line in `avs --help`.
COMMANDS = {
    "run": ("run", "Run vectors on a device."),
    "list": ("listing", "List vectors, one a line."),
    "show": ("show", "Show one vector's words and states."),
    "explain": ("explain", "Explain one instruction: its encoding, meaning, rules and vectors."),
    "instructions": ("instructions", "Print every instruction with its encoding and meaning, as Markdown."),
    "serve": ("serve", "Answer the device protocol with the built-in model."),
    "asm": ("asm", "Assemble a program with labels and data into an ELF file."),
    "simulate": ("simulate", "Run an ELF program on the built-in model."),
    "check": ("check", "Hold a device's commit trace against the model, in lock-step."),
    "export": ("export", "Write vectors as ELF programs or as JSON lines."),
    "grade": ("grade", "Report on the results of exported programs."),
    "fill": ("fill", "Write the vectors that come from plans."),
    "report": ("report", "Make a run's reports again, or merge its shards."),
    "compare": ("compare", "List what changed between two runs."),
    "waive": ("waive", "Print a waiver file for a run's failures."),
    "generate": ("generate", "Write seeded random programs."),
    "fuzz": ("fuzz", "Hunt for differences between a device and the model."),
    "qualify": ("qualify", "Grade the vectors by the bugs that they catch."),
    "coverage": ("coverage", "Measure which bins of the coverage model the vectors hit."),
    "schema": ("schema", "Print the JSON Schema of a vector file or of summary.json."),
}
_OUTLIVE_THEIR_OUTPUT = {"run", "grade", "report", "fuzz", "fill", "qualify", "check"}
"""They leave files, and a status that is a result."""
_DEVICES = {"serve", "simulate"}
"""A signal ends them at once, as it would any other device."""


class _Refusal(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"{__name__}.{COMMANDS[cmd_name][0]}").command if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, line) for name, (_, line) in COMMANDS.items()])

    def main(self, *args: Any, **kwargs: Any) -> Any:
        guard_streams(output_is_essential=True)
        return super().main(*args, **kwargs)

    def make_context(self, *args: Any, **kwargs: Any) -> click.Context:
        with _errors_as_refusals():
            return super().make_context(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        collect_rarely()
        # Or the idle threads of numpy's OpenBLAS each spin for a tenth of a second, as every process starts.
        os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
        with _errors_as_refusals():
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()


@contextmanager
def _errors_as_refusals() -> Iterator[None]:
    """Left to Python or to click, each of these would exit with 1, which blames the device."""
    try:
        yield
    except (click.ClickException, click.exceptions.Exit):
        raise
    except BrokenPipeError:  # The reader has left, as `head` does.
        sys.exit(_Refusal.exit_code)
    except (InputError, OSError) as error:
        raise _Refusal(printable(str(error))) from None
    except KeyboardInterrupt:
        raise _Refusal("interrupted") from None
    except Exception as error:
        raise _Refusal(printable(own_failure(error))) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, prog_name="avs")
@click.pass_context
def main(ctx: click.Context) -> None:
    """The architectural validation suite for the PTO instruction set."""
    guard_streams(output_is_essential=ctx.invoked_subcommand not in _OUTLIVE_THEIR_OUTPUT)
    if ctx.invoked_subcommand not in _DEVICES:
        ctx.with_resource(Interrupts())
