id: AVS-SETC-NE-HIDDEN-STATE-001
summary: SETC.NE among system registers and a reservation
instruction: SETC.NE
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: -1}
run: BSTART COND, 64; setc.ne a0, a1; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb5db09da8e765ded, GLOBAL_PTR: 0xb1611df874df02c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd4db9eeae919b581, ETEMP_ACR0: 0xcc320768ce3079f2, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
