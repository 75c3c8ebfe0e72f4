"""`avs run`."""

import sys
from typing import Any

import click

from avs.cli import shared
from avs.options import resolve_options


@click.command("run")
@shared.patterns
@shared.dut
@shared.dut_options
@shared.target
@shared.workers
@shared.out
@shared.timeout
@shared.vectors
@shared.waivers
@shared.profile
@shared.smoke
@click.option("--max-failures", type=int, metavar="N", help="Stop once N vectors have failed.")
@click.option("--resume", is_flag=True, help="Go on with the same run, from where it was cut short.")
@click.option("--shard", metavar="I/N", help="Run one of N even parts; avs report merges them.")
@click.option("--failed", is_flag=True, help="Run only what failed in --out, and write to its rerun folder.")
@click.option("--tx", multiple=True, metavar="SPEC", help="Run on an xdist worker, such as ssh=HOST.")
@shared.allure_html
@shared.publish_details
@shared.config
def command(tx: tuple[str, ...], resume: bool, **given: Any) -> None:
    """Run vectors on a device. A PATTERN is a mnemonic, or a glob on IDs.

    Exits with 0 if some vector ran and none failed, 1 if the device failed one, and 2 if the run could not be made.
    """
    from avs.plugin.launch import run_plan
    from avs.runner.plan import make_plan

    sys.exit(run_plan(make_plan(resolve_options(**given)), tx, resume=resume))
