"""System registers, access rings and traps."""
