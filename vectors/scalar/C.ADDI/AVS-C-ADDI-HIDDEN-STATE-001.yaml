id: AVS-C-ADDI-HIDDEN-STATE-001
summary: C.ADDI among system registers and a reservation
instruction: C.ADDI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a6: 0xbb842e73b6cbb324}
run: c.addi a6, -7, ->t
expect: {t: [0xbb842e73b6cbb31d]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x26677098a8cd6d5f, GLOBAL_PTR: 0x5721a3ffec67aeb}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x626b35d651715fc7, ETEMP_ACR0: 0x877752bc67115443, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
