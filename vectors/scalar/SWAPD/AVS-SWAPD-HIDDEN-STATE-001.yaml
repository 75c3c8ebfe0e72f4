id: AVS-SWAPD-HIDDEN-STATE-001
summary: SWAPD among system registers and a reservation
instruction: SWAPD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x5a0], u: [28, 29, 30, 0x1838b8205e1f7701], memory: {0x5a0: 2882b72875558998}}
run: swapd.aqrl [t#4], u#4, ->u
expect: {u: [0x9889557528b78228, 28, 29, 30], memory: {0x5a0: 01771f5e20b83818}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb609446e0d70eb56, GLOBAL_PTR: 0x832bc67b396c3224}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x2b8b3c7a2a4be998, ETEMP_ACR0: 0x46a7760724fa1c57, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
