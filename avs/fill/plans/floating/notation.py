"""Moved."""

from avs.stimulus.notation import *  # noqa: F403
