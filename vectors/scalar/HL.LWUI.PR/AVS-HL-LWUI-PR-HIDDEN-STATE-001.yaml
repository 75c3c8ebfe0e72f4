id: AVS-HL-LWUI-PR-HIDDEN-STATE-001
summary: HL.LWUI.PR among system registers and a reservation
instruction: HL.LWUI.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x7d0], u: [28, 29, 30, 31], memory: {0x7e8: effba5c5}}
run: hl.lwui.pr [t#4, 6], ->u, t
expect: {t: [0x7e8, 24, 25, 26], u: [0xc5a5fbef, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9da968c3e35d104a, GLOBAL_PTR: 0x6cbffeb3e2cd8ce2}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x4e665e6324e0afa5, ETEMP_ACR0: 0x86b126df92aaa723, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
