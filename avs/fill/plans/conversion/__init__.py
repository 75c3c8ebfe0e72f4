"""Plans for TCVT, TQUANT and TDEQUANT."""
