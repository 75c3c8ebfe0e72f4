id: AVS-HL-LHU-PR-HIDDEN-STATE-001
summary: HL.LHU.PR among system registers and a reservation
instruction: HL.LHU.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x81f], u: [28, 29, 30, 3], memory: {0x822: 0fca}}
run: hl.lhu.pr [t#4, u#4], ->u, t
expect: {t: [0x822, 24, 25, 26], u: [0xca0f, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5e5cac10777088d, GLOBAL_PTR: 0x3261142066980dd0}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5eed0c16df7e3fa, ETEMP_ACR0: 0xe11b59a1a20a35ef, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
