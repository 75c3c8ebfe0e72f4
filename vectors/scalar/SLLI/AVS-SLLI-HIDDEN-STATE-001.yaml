id: AVS-SLLI-HIDDEN-STATE-001
summary: SLLI among system registers and a reservation
instruction: SLLI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s5: -91, x2: 0xb09795cdda09421f}
run: slli x2, 60, ->s5
expect: {s5: 0xf000000000000000}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfe3060a75939c791, GLOBAL_PTR: 0x2296691ff9cc4bc0}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x38b8c7e2c569c94b, ETEMP_ACR0: 0x9e57c4f9020cfb9b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
