id: AVS-HL-LWUIP-HIDDEN-STATE-001
summary: HL.LWUIP among system registers and a reservation
instruction: HL.LWUIP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x80c], u: [28, 29, 30, 31], memory: {0x83c: 9fd12f4ec74e906e}}
run: hl.lwuip [t#4, 12], ->u, t
expect: {t: [0x6e904ec7, 24, 25, 26], u: [0x4e2fd19f, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x144a5fc910bc28be, GLOBAL_PTR: 0xe2d3724a477251cf}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xae39128385d964e3, ETEMP_ACR0: 0x94cb06dde9678955, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
