id: AVS-HL-LHI-PR-HIDDEN-STATE-001
summary: HL.LHI.PR among system registers and a reservation
instruction: HL.LHI.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x67c], u: [28, 29, 30, 31], memory: {0x694: 0b01}}
run: hl.lhi.pr [t#4, 12], ->u, t
expect: {t: [0x694, 24, 25, 26], u: [0x10b, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xec00cf458d190d5c, GLOBAL_PTR: 0x8c3c5439dafe6129}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5d5e5e988699500f, ETEMP_ACR0: 0x2f79fb88ef188bad, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
