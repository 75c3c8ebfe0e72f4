id: AVS-LWI-U-HIDDEN-STATE-001
summary: LWI.U among system registers and a reservation
instruction: LWI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xa77], u: [28, 29, 30, 31], memory: {0xa78: 0b920751}}
run: lwi.u [t#4, 1], ->u
expect: {u: [0x5107920b, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe83e66f4ae9298d1, GLOBAL_PTR: 0xfdfc9a9f532c76ef}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa9087e8c3ceb574d, ETEMP_ACR0: 0x89146c06cb99297, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
