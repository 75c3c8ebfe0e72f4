id: AVS-HL-MUL-HIDDEN-STATE-001
summary: HL.MUL among system registers and a reservation
instruction: HL.MUL
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s0: -91, s6: 0xce02edbf6acfedfc, x0: 0xd45f29a4b6647dd6, x1: -91}
run: hl.mul s6, x0, ->x1, s0
expect: {s0: 0x884ea17a2035296, x1: 0x54149304ef74fca8}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb11460a9bf39530d, GLOBAL_PTR: 0xd6e4c12c1e44321}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x55f064b6a15a589b, ETEMP_ACR0: 0x250e98606f22de07, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
