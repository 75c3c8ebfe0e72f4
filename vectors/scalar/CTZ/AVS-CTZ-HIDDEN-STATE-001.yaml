id: AVS-CTZ-HIDDEN-STATE-001
summary: CTZ among system registers and a reservation
instruction: CTZ
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {x0: 0x20000000000000, x1: -91}
run: ctz x0, 46, 13, ->x1
expect: {x1: 7}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x63a01eef549f6d35, GLOBAL_PTR: 0xf8e63819c5a7ea4b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x8d9c28eeff7a6f72, ETEMP_ACR0: 0xddda9e5d9131c8bd, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
