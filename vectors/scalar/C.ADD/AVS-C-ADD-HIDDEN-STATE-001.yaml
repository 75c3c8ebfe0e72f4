id: AVS-C-ADD-HIDDEN-STATE-001
summary: C.ADD among system registers and a reservation
instruction: C.ADD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a3: 0xd70cba72831d0835, s1: 0x5b5397b1cf1ca848}
run: c.add s1, a3, ->t
expect: {t: [0x326052245239b07d]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5b4238ba7b209604, GLOBAL_PTR: 0x3c56ca6aecd94801}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd041d2e7485e133b, ETEMP_ACR0: 0xc1f27515b7505b24, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
