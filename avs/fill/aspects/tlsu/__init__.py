"""The tile loads, stores, prefetches, moves, gathers and scatters."""
