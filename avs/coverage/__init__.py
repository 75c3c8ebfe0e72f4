"""Functional coverage: bins that are derived from the declarations, and sampled from commits. See docs/coverage.md."""

from avs.coverage.bins import Bin
from avs.coverage.model import CoverageModel, Tally, coverage_model

__all__ = ["Bin", "CoverageModel", "Tally", "coverage_model"]
