id: AVS-HL-MADD-HIDDEN-STATE-001
summary: HL.MADD among system registers and a reservation
instruction: HL.MADD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a3: -91, a4: -91}
run: hl.madd a0, a1, a2, ->a3, a4
expect: {a3: 0, a4: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2d26a21a2fc2898e, GLOBAL_PTR: 0x780241fb28c39f0d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa7d15521c633482c, ETEMP_ACR0: 0x935f51da43411c5d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
