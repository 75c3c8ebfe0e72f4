"""The architectural validation suite for the PTO instruction set."""

__version__ = "0.2.0"
