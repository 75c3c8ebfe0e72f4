id: AVS-C-SETC-NE-HIDDEN-STATE-001
summary: C.SETC.NE among system registers and a reservation
instruction: C.SETC.NE
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: -1}
run: BSTART COND, 64; c.setc.ne a0, a1; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x387c5269012d130e, GLOBAL_PTR: 0x9e8c2e2ebaaabba7}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x44511f93cbeb2cde, ETEMP_ACR0: 0x8d11436d0c541987, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
