id: AVS-SETRET-HIDDEN-STATE-001
summary: SETRET among system registers and a reservation
instruction: SETRET
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a7: -91, ra: -91, s0: -91, t: [24, 25, 26, -91], u: [28, 29, 30, -91]}
run: setret 0x5c7b7, ->ra
expect: {ra: 0xb906e}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x33fd63c4bd65c0fd, GLOBAL_PTR: 0xda67935e29f2a5cf}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd16b9d72143a67b6, ETEMP_ACR0: 0xdc3713f53103236a, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
