id: AVS-SD-SMAX-HIDDEN-STATE-001
summary: SD.SMAX among system registers and a reservation
instruction: SD.SMAX
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s2: 0x730, u: [0x610a11b7e02639b3], memory: {0x730: 8204a065b4fb6243}}
run: sd.smax.f [s2], u#1
expect: {memory: {0x730: b33926e0b7110a61}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb66822c0973ea6ad, GLOBAL_PTR: 0xece4abf1ef65fd12}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6a44c6fc1fe2af47, ETEMP_ACR0: 0x988f52b0fb9b8dde, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
