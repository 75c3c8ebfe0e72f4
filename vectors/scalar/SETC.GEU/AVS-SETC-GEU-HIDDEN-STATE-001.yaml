id: AVS-SETC-GEU-HIDDEN-STATE-001
summary: SETC.GEU among system registers and a reservation
instruction: SETC.GEU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART COND, 64; setc.geu a0, a1; BSTOP
expect: {tpc: 0x180}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x11c3a240a40f9dc9, GLOBAL_PTR: 0x6d1fcd33b9d29ec4}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa8c83adbf13c14e0, ETEMP_ACR0: 0x38d28f0f1ecaf026, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
