id: AVS-HL-LWUI-PO-HIDDEN-STATE-001
summary: HL.LWUI.PO among system registers and a reservation
instruction: HL.LWUI.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x79c], u: [28, 29, 30, 31], memory: {0x79c: 8b1bdc20}}
run: hl.lwui.po [t#4, -15], ->u, t
expect: {t: [0x760, 24, 25, 26], u: [0x20dc1b8b, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x57cf9c1e42a97c66, GLOBAL_PTR: 0x728547f3635cd15b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5073cd58e7ac906c, ETEMP_ACR0: 0x2380625721282a54, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
