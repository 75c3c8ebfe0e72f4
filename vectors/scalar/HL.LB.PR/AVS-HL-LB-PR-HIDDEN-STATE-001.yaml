id: AVS-HL-LB-PR-HIDDEN-STATE-001
summary: HL.LB.PR among system registers and a reservation
instruction: HL.LB.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x863], u: [28, 29, 30, 12], memory: {0x86f: e7}}
run: hl.lb.pr [t#4, u#4], ->u, t
expect: {t: [0x86f, 24, 25, 26], u: [-25, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe3311d25f9dc423, GLOBAL_PTR: 0x6af81a0655a63d89}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x550d809f1ad8d26c, ETEMP_ACR0: 0xbbe5c739568773d8, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
