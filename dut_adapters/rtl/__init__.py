"""RTL in a cocotb simulation. See docs/rtl.md."""
