id: AVS-LDI-HIDDEN-STATE-001
summary: LDI among system registers and a reservation
instruction: LDI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x458], u: [28, 29, 30, 31], memory: {0x4d0: 4144dc0ce612244d}}
run: ldi [t#4, 15], ->u
expect: {u: [0x4d2412e60cdc4441, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x93715b786d87a218, GLOBAL_PTR: 0x6d0d00d6ee1f1bcf}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x81fb8c0bea998f96, ETEMP_ACR0: 0x2a52fdd407d3d9df, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
