id: AVS-MAX-HIDDEN-STATE-001
summary: MAX among system registers and a reservation
instruction: MAX
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xa1cbeb3cd852d874], u: [28, 29, 30, 0xe9a81d490cc980cd]}
run: max t#4, u#4, ->u
expect: {u: [0xe9a81d490cc980cd, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9837af9bab29c999, GLOBAL_PTR: 0xfd106fce134f3e59}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc3b3b92c229ef72e, ETEMP_ACR0: 0xac089fa490890968, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
