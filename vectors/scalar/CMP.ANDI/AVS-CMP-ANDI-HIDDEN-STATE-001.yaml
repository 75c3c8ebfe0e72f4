id: AVS-CMP-ANDI-HIDDEN-STATE-001
summary: CMP.ANDI among system registers and a reservation
instruction: CMP.ANDI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: -1, a1: -91}
run: cmp.andi a0, 0, ->a1
expect: {a1: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd582f1bff0a1e577, GLOBAL_PTR: 0xe1e3396382c13610}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe8dc05c1f289b9be, ETEMP_ACR0: 0xa58a1ba3c54f7584, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
