id: AVS-C-SETC-TGT-HIDDEN-STATE-001
summary: C.SETC.TGT among system registers and a reservation
instruction: C.SETC.TGT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x240}
run: BSTART DIRECT, 64; c.setc.tgt a0; BSTOP
expect: {tpc: 0x240}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf3708cba32f24fde, GLOBAL_PTR: 0x4b32a07e8167b236}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x69d1c022e03920aa, ETEMP_ACR0: 0x3b2f468d0ce7be24, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
