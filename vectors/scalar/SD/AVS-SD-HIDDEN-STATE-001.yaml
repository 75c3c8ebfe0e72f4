id: AVS-SD-HIDDEN-STATE-001
summary: SD among system registers and a reservation
instruction: SD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [-12, 25, 26, 0x9e214a9f0e9affb3], u: [28, 29, 30, 0x670], memory: {0x610: 0bb5a451a2e6d919}}
run: sd t#4, [u#4, t#1<<3]
expect: {memory: {0x610: b3ff9a0e9f4a219e}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x937475c9590b57e7, GLOBAL_PTR: 0x9b412ff1e788cc80}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd0f02862e8b0e7f7, ETEMP_ACR0: 0xb21aead6c5d6aff7, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
