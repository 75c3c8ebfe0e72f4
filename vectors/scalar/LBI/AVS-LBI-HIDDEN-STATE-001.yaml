id: AVS-LBI-HIDDEN-STATE-001
summary: LBI among system registers and a reservation
instruction: LBI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x4b0], u: [28, 29, 30, 31], memory: {0x4b6: 19}}
run: lbi [t#4, 6], ->u
expect: {u: [25, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4b4da9dfd98911f8, GLOBAL_PTR: 0x8cd338e546c8df6f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x36884dc8b49075b4, ETEMP_ACR0: 0xe857b7ed46d87f3d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
