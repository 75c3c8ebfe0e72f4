"""Standard output and error that fail once, as when the reader leaves or the disk fills, and then fall silent."""

import io
import os
import sys
from typing import Any


class _Output(io.FileIO):
    essential = False
    _lost = False

    def write(self, data: Any, /) -> int:
        if not self._lost:
            try:
                return super().write(data)
            except OSError as error:
                self._lost = True
                if self.essential:
                    raise OSError(error.errno, f"stdout cannot be written: {error.strerror}") from None
                if self.fileno() == 1 and not isinstance(error, BrokenPipeError):
                    print(f"stdout cannot be written: {error.strerror}; going on without it", file=sys.stderr)
        return len(data)


def guard_streams(*, output_is_essential: bool) -> None:
    """Unless stdout is what a command is for, to lose it costs the command neither its files nor its status."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # One that is closed has nothing to read.
    for descriptor, name in (1, "stdout"), (2, "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # It was closed. Left so, its number would go to the next file that is opened.
            os.dup2(os.open(os.devnull, os.O_RDONLY), descriptor)
            os.set_inheritable(descriptor, True)
        if stream is getattr(sys, f"__{name}__"):
            stream = io.TextIOWrapper(
                io.BufferedWriter(_Output(descriptor, "w", closefd=False)),
                encoding=stream and stream.encoding,
                line_buffering=name == "stderr" or os.isatty(descriptor),
            )
            setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A name may have letters that the locale has not.
    if isinstance(raw := getattr(getattr(sys.stdout, "buffer", None), "raw", None), _Output):
        raw.essential = output_is_essential
