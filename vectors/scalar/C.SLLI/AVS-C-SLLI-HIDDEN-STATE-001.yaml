id: AVS-C-SLLI-HIDDEN-STATE-001
summary: C.SLLI among system registers and a reservation
instruction: C.SLLI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [0x1f2df9748a0561d5]}
run: c.slli t#1, 3, ->t
expect: {t: [0xf96fcba4502b0ea8, 0x1f2df9748a0561d5]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf8e4d5b3a7452c3a, GLOBAL_PTR: 0xdb29b9edd8a22783}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe67831bcff31ec12, ETEMP_ACR0: 0x2165a9a0704036bb, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
