"""What a run has done so far, written as it goes, so that it can be resumed however it ends."""

import uuid
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from avs import __version__
from avs.dut_adapters.target import Target
from avs.errors import InputError
from avs.host.private import make_private, private_folder
from avs.options import Options
from avs.results import Cause, Waiver
from avs.runner.ledger import Ledger
from avs.runner.stamps import Stamp, device_files, is_code, stamp
from avs.runner.worker import Delivery

JOURNAL = ".avs-journal"
_MAY_CHANGE = {"workers", "max_failures", "allure_html", "config", "out"}
"""The options that have no bearing on a result."""


class _Heading(Struct, kw_only=True, tag_field="format", tag="avs-journal-1"):
    """All that the results rest on, but for the device's own word on what it is."""

    version: str
    options: Options
    target: Target
    selection: str
    waivers: list[Waiver]
    files: dict[str, Stamp | None]
    started: datetime
    resumed: list[datetime]
    hosts: set[str]


class _Line(Struct, omit_defaults=True):
    seconds: float
    delivery: Delivery | None = None
    misconduct: str = ""
    outputs: list[str] = []
    """Files that changed while the run went on, and that are no code."""
    devices_closed: bool = False


_encode, _read_line = msgspec.json.Encoder().encode, msgspec.json.Decoder(_Line).decode


class Journal:
    """A JSON line for each vector. Nothing is written until `begin`, and a failure to write costs only the journal."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger, options = ledger, ledger.plan.options
        self._path = _place_for(options)
        files = () if options.command.is_open else device_files(options.command)
        self._files = {file: stamp(file) for file in files}
        self._data = [file for file in files if not is_code(file)]
        self._inherited: list[_Line] = []
        self._stream: BinaryIO | None = None

    def resume(self) -> None:
        """Give the ledger the results so far and a plan for the rest, or raise an `InputError` that says why not."""
        ledger, options = self._ledger, self._ledger.plan.options
        heading, lines = _read(options)
        outputs = {file for line in lines for file in line.outputs}
        if difference := _difference(heading, self._heading(), outputs):
            raise InputError(f"the run in {options.out} cannot be resumed: {difference}. Run it without --resume")
        last = lines[-1] if lines else _Line(0)
        self._inherited = [
            line for line in lines if not line.delivery or _stands(line.delivery, devices_closed=last.devices_closed)
        ] + [_Line(last.seconds, outputs=sorted(outputs))]
        for line in self._inherited:
            ledger.note_misconduct(line.misconduct)
            if line.delivery:
                ledger.record(replace(line.delivery, stop=""))
        ledger.resume(started=heading.started, resumed=heading.resumed, hosts=heading.hosts, seconds=last.seconds)

    def begin(self) -> None:
        """It is written through its own handle, so another run that takes its name gets none of these results."""
        with suppress(OSError):
            for path in set(_places(self._ledger.plan.options)) - {self._path}:
                path.unlink(missing_ok=True)
            if self._path:
                if self._path.parent != Path(self._ledger.plan.options.out):
                    make_private(self._path.parent)
                draft = self._path.with_name(f".{uuid.uuid4().hex}.tmp")
                self._stream = draft.open("xb")
                draft.replace(self._path)
        self._write(self._heading(), *self._inherited)
        self._inherited = []

    def add(self, delivery: Delivery | None = None, *, misconduct: str = "", devices_closed: bool = False) -> None:
        outputs = [file for file in self._data if stamp(file) != self._files[file]]
        self._data = [file for file in self._data if file not in outputs]
        self._write(_Line(self._ledger.seconds, delivery, misconduct, outputs, devices_closed))

    def end(self, *, keep: bool) -> bool:
        """Returns whether the run can be resumed."""
        stream, self._stream = self._stream, None
        if stream and self._path:
            with suppress(OSError), stream:
                if not keep:
                    self._path.unlink()
        return keep and stream is not None

    def _write(self, *records: Struct) -> None:
        try:
            if self._stream:
                self._stream.writelines(_encode(record) + b"\n" for record in records)
                self._stream.flush()
        except OSError:  # What is left of it might lack the device's misconduct.
            self.end(keep=False)

    def _heading(self) -> _Heading:
        ledger, plan = self._ledger, self._ledger.plan
        return _Heading(
            version=__version__,
            options=plan.options,
            target=plan.target,
            selection=plan.selection,
            waivers=plan.waivers,
            files=self._files,
            started=ledger.started,
            resumed=ledger.resumed,
            hosts=ledger.hosts,
        )


def _places(options: Options) -> tuple[Path, Path]:
    return Path(options.out, JOURNAL), private_folder(Path(options.out)) / JOURNAL


def _place_for(options: Options) -> Path | None:
    """It holds the device's command and logs. Results that were brought back are graded afresh each time."""
    public, private = _places(options)
    if options.command.kind == "results":
        return None
    if options.command.is_open or options.publish_details:
        return public
    return None if private.resolve().is_relative_to(public.parent.resolve()) else private


def _read(options: Options) -> tuple[_Heading, list[_Line]]:
    path = next(filter(Path.is_file, _places(options)), None)
    if not path:
        raise InputError(f"nothing to resume: no run from this working folder was left unfinished in {options.out}")
    # A killed run may leave part of a last line.
    *texts, _ = path.read_bytes().split(b"\n")
    try:
        return msgspec.json.decode(b"".join(texts[:1]), type=_Heading), list(map(_read_line, texts[1:]))
    except (ValueError, RecursionError):
        raise InputError.in_file(path, None, "damaged, or of another version. Run without --resume") from None


def _difference(then: _Heading, now: _Heading, outputs: set[str]) -> str:
    if then.options.command != now.options.command:
        return "the device's command is not the same"
    for name in Options.__struct_fields__:
        if name not in _MAY_CHANGE and getattr(then.options, name) != getattr(now.options, name):
            return f"the option `{name}` is not the same"
    subjects = {"version": "the suite has", "target": "the target has", "selection": "the vectors have"}
    for name, subject in (subjects | {"waivers": "the waivers have"}).items():
        if getattr(then, name) != getattr(now, name):
            return f"{subject} changed"
    for file in sorted({*then.files, *filter(is_code, now.files)} - outputs):
        if then.files.get(file) != now.files.get(file):
            return f"the device may be another, as {file} has changed"
    return ""


def _stands(delivery: Delivery, *, devices_closed: bool) -> bool:
    """A failure always does, so that to resume is never a second chance."""
    result, device = delivery.result, delivery.device
    if not device or result.problem:
        return False
    if any(case.cause and case.cause.blames_device for case in result.cases):
        return True
    # A trace can show a bug in the code around a case. The adapter then excuses the case, and complains as it closes.
    may_be_excused = device.seen_through == "commits" and not devices_closed
    return not any(case.cause is Cause.NOT_RUN or (may_be_excused and case.unobservable) for case in result.cases)
