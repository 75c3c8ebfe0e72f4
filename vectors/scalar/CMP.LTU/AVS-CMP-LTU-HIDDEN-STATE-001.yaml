id: AVS-CMP-LTU-HIDDEN-STATE-001
summary: CMP.LTU among system registers and a reservation
instruction: CMP.LTU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: -91}
run: cmp.ltu a0, a1, ->a2
expect: {a2: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa542526e60346386, GLOBAL_PTR: 0x24d955328a28ce91}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x73c97e3d3f4b3d0c, ETEMP_ACR0: 0x5810ec7086a878b3, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
