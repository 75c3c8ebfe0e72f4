"""Which specification this is a model of."""

SPEC_VERSION = "0.58.3"
NUMERIC_PROFILE = "pto-hardware-numeric-0.58.3-ieee-v1"
ENCODING_ABI = "pto-isa-0.58.3-mode-function-v1"
ENCODING_PROJECTION_SHA256 = "8a48b80e04484c70870f155bf9efc79d2a805cf99e809f4e4e8a7e6a7eb34172"
