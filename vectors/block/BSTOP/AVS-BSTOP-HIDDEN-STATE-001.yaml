id: AVS-BSTOP-HIDDEN-STATE-001
summary: BSTOP among system registers and a reservation
instruction: BSTOP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [1], u: [2]}
run: BSTART DIRECT, 0x480; BSTOP
expect: {tpc: 0xa00}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x22e8460616497783, GLOBAL_PTR: 0xf1c136db2d92a347}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x17f569632325e491, ETEMP_ACR0: 0xba2b072d4c509c98, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
