id: AVS-HL-LWUIP-U-HIDDEN-STATE-001
summary: HL.LWUIP.U among system registers and a reservation
instruction: HL.LWUIP.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x6ab], u: [28, 29, 30, 31], memory: {0x6b0: 5b7509dfbb6d9e0b}}
run: hl.lwuip.u [t#4, 5], ->u, t
expect: {t: [0xb9e6dbb, 24, 25, 26], u: [0xdf09755b, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe220374705acc754, GLOBAL_PTR: 0xc4201033aa7d1513}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa92ecca3eb49add0, ETEMP_ACR0: 0x2285f6c4aeb7fc72, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
