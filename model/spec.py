"""Which specification this is a model of."""

SPEC_VERSION = "0.58.3"
