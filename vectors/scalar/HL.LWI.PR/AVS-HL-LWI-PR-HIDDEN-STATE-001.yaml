id: AVS-HL-LWI-PR-HIDDEN-STATE-001
summary: HL.LWI.PR among system registers and a reservation
instruction: HL.LWI.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x48c], u: [28, 29, 30, 31], memory: {0x49c: fb5dd64c}}
run: hl.lwi.pr [t#4, 4], ->u, t
expect: {t: [0x49c, 24, 25, 26], u: [0x4cd65dfb, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3a79b658220f5ac2, GLOBAL_PTR: 0xbb27ed6839124d6c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xfc2d6e0de17bc749, ETEMP_ACR0: 0x5a7835a3c8be289d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
