"""Moved."""

from avs.stimulus.words import *  # noqa: F403
