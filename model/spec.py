"""Which specification this is a model of."""

SPEC_VERSION = "0.58.3"
NUMERIC_PROFILE = "pto-hardware-numeric-0.58.3-ieee-v1"
