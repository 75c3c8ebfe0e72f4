"""The architectural validation suite for the PTO instruction set."""

__version__ = "0.1.0"
