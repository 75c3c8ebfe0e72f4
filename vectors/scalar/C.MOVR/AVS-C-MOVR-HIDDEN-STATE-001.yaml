id: AVS-C-MOVR-HIDDEN-STATE-001
summary: C.MOVR among system registers and a reservation
instruction: C.MOVR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {sp: 0x4683cd9146630cc9, x2: -91}
run: c.movr sp, ->x2
expect: {x2: 0x4683cd9146630cc9}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6ce7456f3da5d45a, GLOBAL_PTR: 0xea199027fc7b2447}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x824e9c45f51cc8ad, ETEMP_ACR0: 0x6115dc169e6f8875, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
