id: AVS-LR-B-HIDDEN-STATE-001
summary: LR.B among system registers and a reservation
instruction: LR.B
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x9d6], u: [28, 29, 30, 31], memory: {0x9d6: 6b}}
run: lr.b.aqf [t#4], ->u, unused=25
expect: {u: [107, 28, 29, 30]}
cases:
- name: the pointers
  given: {system_registers: {THREAD_PTR: 0x9c765277c48aa596, GLOBAL_PTR: 0x7898606abbb68a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x61823b8720001545, ETEMP_ACR0: 0x13bb000a6ef44939, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
