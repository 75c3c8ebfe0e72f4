id: AVS-HL-ANDI-HIDDEN-STATE-001
summary: HL.ANDI among system registers and a reservation
instruction: HL.ANDI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s1: 0xe76d3dd1f6ca68cf, x0: -91}
run: hl.andi s1, 0x102adb, ->x0
expect: {x0: 0x28cb}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x88d4b24169154b15, GLOBAL_PTR: 0xc4138fb531f7576a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xdeb377e7aa9b11b1, ETEMP_ACR0: 0xf777ac091b8fe90c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
