id: AVS-C-MOVI-HIDDEN-STATE-001
summary: C.MOVI among system registers and a reservation
instruction: C.MOVI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s8: -91}
run: c.movi 1, ->s8
expect: {s8: 1}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb32fc6ce32d676c8, GLOBAL_PTR: 0xdb54eaf15ba5af46}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa682e39d932dbbd, ETEMP_ACR0: 0xcf7972f483e1db6b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
