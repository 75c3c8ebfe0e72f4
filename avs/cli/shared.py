"""Arguments and options that several commands take. Their names are those of `resolve_options`."""

import click

from avs.options import SMOKE_GOAL, Profile

patterns = click.argument("patterns", nargs=-1, metavar="[PATTERN]...")
vectors = click.option("--vectors", multiple=True, metavar="DIR", help="Add a folder of vectors, or one file.")
config = click.option("--config", metavar="FILE", help="Read options from this file.  [default: avs.yaml]")
dut = click.option("--dut", metavar="SPEC", help="The device: model, exec:COMMAND, or another kind.  [default: model]")
dut_options = click.option("--dut-option", "dut_options", multiple=True, metavar="KEY=VALUE", help="For the adapter.")
target = click.option("--target", metavar="FILE", help="What the device claims to be, such as how it names tiles.")
timeout = click.option("--timeout", type=float, metavar="S", help="Seconds allowed for one case.  [default: 60]")
allure_html = click.option(
    "--allure-html/--no-allure-html", default=None, help="Make Allure's page, where an allure command is on the PATH."
)
publish_details = click.option(
    "--publish-details/--no-publish-details",
    default=None,
    help="Put the device's whole command, its logs and its own words in the reports. They may hold secrets.",
)
processes = click.option(
    "-n",
    "processes",
    type=click.IntRange(0),
    metavar="N",
    callback=lambda _context, _option, count: 1 if count == 0 else count,
    help="Processes; 0 is serial.  [default: one per core]",
)
seed = click.option(
    "--seed", type=int, default=0, metavar="N", help="The same seed gives the same choices.  [default: 0]"
)
workers = click.option(
    "-n", "--workers", type=int, metavar="N", help="Processes; 0 is serial.  [default: as many as are safe]"
)
out = click.option("--out", metavar="DIR", help="Where the reports go.  [default: reports]")
waivers = click.option("--waivers", metavar="FILE", help="Known failures, each with its reason.")
profile = click.option(
    "--profile", type=click.Choice(Profile, case_sensitive=False), help="Which cases.  [default: full]"
)
smoke = click.option(
    "--smoke", is_flag=True, help=f"Take only the cheapest cases that reach {SMOKE_GOAL:.0%} of the coverage bins."
)
