id: AVS-LWUI-HIDDEN-STATE-001
summary: LWUI among system registers and a reservation
instruction: LWUI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x780], u: [28, 29, 30, 31], memory: {0x764: 4fabb40a}}
run: lwui [t#4, -7], ->u
expect: {u: [0xab4ab4f, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcde0d2f91bce3931, GLOBAL_PTR: 0xbaeb3358b64be30b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xba08fc0915683a71, ETEMP_ACR0: 0xeeb7f8cad9f00150, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
