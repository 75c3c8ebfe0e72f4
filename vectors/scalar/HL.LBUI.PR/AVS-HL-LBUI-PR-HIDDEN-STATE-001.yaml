id: AVS-HL-LBUI-PR-HIDDEN-STATE-001
summary: HL.LBUI.PR among system registers and a reservation
instruction: HL.LBUI.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xa52], u: [28, 29, 30, 31], memory: {0xa43: 63}}
run: hl.lbui.pr [t#4, -15], ->u, t
expect: {t: [0xa43, 24, 25, 26], u: [99, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3b99ef3662d6d55c, GLOBAL_PTR: 0xa8c1223bd0b23055}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x62c327f564a001d0, ETEMP_ACR0: 0x364633e11e389959, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
