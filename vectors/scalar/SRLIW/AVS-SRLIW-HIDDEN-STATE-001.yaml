id: AVS-SRLIW-HIDDEN-STATE-001
summary: SRLIW among system registers and a reservation
instruction: SRLIW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a7: 0x2eacd558e3fbb94, s4: -91}
run: srliw a7, 12, ->s4
expect: {s4: 0x8e3fb}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x94f8f0cd2024d406, GLOBAL_PTR: 0xd27ece07d8692205}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x65e773ebf6397482, ETEMP_ACR0: 0xf7d1f3bf8000be02, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
