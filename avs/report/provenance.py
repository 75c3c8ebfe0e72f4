"""What was tested, on what and how, as the rows that the page, the Markdown, JUnit and Allure all show."""

from avs.report.verdict import Assessment
from avs.results import Run


def device_title(run: Run) -> str:
    return f"{run.device.name} {run.device.version}".strip() if run.device else "A device that did not start"


def provenance(assessment: Assessment) -> dict[str, dict[str, str]]:
    """Labelled facts, under their headings."""
    run = assessment.run
    options, device = run.options, run.device
    of_device = {"Device": device_title(run), "Command": options.dut}
    of_device["Adapter options"] = " ".join(f"{key}={value}" for key, value in options.dut_options.items())
    if device:
        of_device["Supports"] = "everything" if device.names is None else ", ".join(device.names) or "nothing"
        of_device["Element types"] = ", ".join(device.types or ()).upper()
        of_device["Seen through"] = device.seen_through
        of_device["Share of PTO"] = assessment.claim.extent if assessment.claim else ""
        of_device["Lacks"] = ", ".join(sorted(device.lacks))
        of_device["Tile names"] = tile_names(run)
        of_device["Also shows"] = ", ".join(sorted(device.shows))
        of_device["Memory size"] = "" if device.memory_size is None else f"{device.memory_size:,} bytes"
        of_device["Tile capacity"] = "" if device.tile_capacity is None else f"{device.tile_capacity:,} bytes"
        of_device["Notes"] = "\n".join(device.notes)
    of_suite = {
        "Specification": f"PTO {run.release}",
        "Numeric profile": run.suite.numeric_profile,
        "Suite": f"pto-avs {run.suite.version}"
        + (", but not with its own vectors" if assessment.standing.doubt else ""),
        "Profile": options.profile.value,
        "Vector digest": f"sha256:{run.digest}",
    }
    of_run = {
        "Started": f"{run.started:%Y-%m-%d %H:%M:%S} UTC",
        "Resumed": "; ".join(f"{moment:%Y-%m-%d %H:%M:%S} UTC" for moment in run.resumed),
        "Duration": f"{run.seconds:,.1f} s",
        "Host": "; ".join(run.hosts),
        "Patterns": " ".join(options.patterns),
        "Only failures in": options.failed_in,
        "Added vectors": ", ".join(options.vectors),
        "Shards": ", ".join(map(str, run.shards)),
        "Timeout": f"{options.timeout:g} s a case",
        "Waivers": str(len(run.waivers) or "none"),
    }
    groups = {"Device under test": of_device, "Tested against": of_suite, "This run": of_run}
    return {heading: {label: fact for label, fact in facts.items() if fact} for heading, facts in groups.items()}


def tile_names(run: Run) -> str:
    if run.device and run.device.tile_naming:
        return f"{run.device.tile_naming}, as claimed"
    return (
        f"{run.probed_naming}, as a probe found"
        if run.probed_naming
        else "neither claimed nor found; absolute where it mattered"
    )


def facts(assessment: Assessment) -> dict[str, str]:
    return {label: fact for group in provenance(assessment).values() for label, fact in group.items()}
