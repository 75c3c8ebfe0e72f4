id: AVS-HL-LW-PR-HIDDEN-STATE-001
summary: HL.LW.PR among system registers and a reservation
instruction: HL.LW.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x9ed], u: [28, 29, 30, -1], memory: {0x9ec: 9b81bbb4}}
run: hl.lw.pr [t#4, u#4], ->u, t
expect: {t: [0x9ec, 24, 25, 26], u: [0xffffffffb4bb819b, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x34c9e64dc3a0bd43, GLOBAL_PTR: 0x54448a8836c7c932}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6469b0d5df4479d6, ETEMP_ACR0: 0x26627b0fe4184d08, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
