id: AVS-LW-HIDDEN-STATE-001
summary: LW among system registers and a reservation
instruction: LW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x819], u: [28, 29, 30, -1], memory: {0x818: 13f4f5ee}}
run: lw [t#4, u#4], ->u
expect: {u: [0xffffffffeef5f413, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x636f5dcbe8536a4d, GLOBAL_PTR: 0x7fa80adacd24b945}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6790f1e0c7509667, ETEMP_ACR0: 0x2d7742d7f5b27bf4, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
