id: AVS-HL-LBI-PR-HIDDEN-STATE-001
summary: HL.LBI.PR among system registers and a reservation
instruction: HL.LBI.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x6fd], u: [28, 29, 30, 31], memory: {0x708: ff}}
run: hl.lbi.pr [t#4, 11], ->u, t
expect: {t: [0x708, 24, 25, 26], u: [-1, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8fa4df296fe95eba, GLOBAL_PTR: 0xff7b8bb3ffe63f17}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x77b4e87d2fce80ec, ETEMP_ACR0: 0xcf5fdb46b9a2c69c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
