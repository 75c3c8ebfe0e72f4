id: AVS-XORIW-HIDDEN-STATE-001
summary: XORIW among system registers and a reservation
instruction: XORIW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xc02b3d08b71c4d4b], u: [28, 29, 30, 31]}
run: xoriw t#4, -0x385, ->u
expect: {u: [0x48e3b130, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa9fdc825a4279325, GLOBAL_PTR: 0x83671fae2f70f05e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x445dd8b503999176, ETEMP_ACR0: 0x6efa8c97841e1b6c, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
