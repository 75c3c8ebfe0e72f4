id: AVS-HL-LBUI-HIDDEN-STATE-001
summary: HL.LBUI among system registers and a reservation
instruction: HL.LBUI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xa8b], u: [28, 29, 30, 31], memory: {0xa92: d1}}
run: hl.lbui [t#4, 7], ->u
expect: {u: [0xd1, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4668de3c39142f95, GLOBAL_PTR: 0x2e77fb1928a07c6b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xecf02e0885eaa3cf, ETEMP_ACR0: 0x2a4dcc0d4267617a, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
