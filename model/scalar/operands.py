"""The register fields that most 32-bit scalar forms share."""

from avs.model.fields import Destination, Source

REG_DST = Destination("RegDst", "11:7")
SRC_L = Source("SrcL", "19:15")
SRC_R = Source("SrcR", "24:20")
