id: AVS-SETC-NEI-HIDDEN-STATE-001
summary: SETC.NEI among system registers and a reservation
instruction: SETC.NEI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: -1}
run: BSTART COND, 64; setc.nei a0, 0; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa69308cbab7d0b39, GLOBAL_PTR: 0x69550582e5cd182d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb834b8c1214e26e9, ETEMP_ACR0: 0xe995ef83be17824f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
