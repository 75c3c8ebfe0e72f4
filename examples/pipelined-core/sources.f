rtl/pto_pkg.sv
rtl/pto_decoder.sv
rtl/pto_alu.sv
rtl/pto_muldiv.sv
rtl/pto_core.sv
tb/pto_trace_monitor.sv
tb/testbench.sv
