id: AVS-SD-ADD-HIDDEN-STATE-001
summary: SD.ADD among system registers and a reservation
instruction: SD.ADD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 0xa70], u: [28, 29, 0xda5513d38ea805ff], memory: {0xa70: 2195d388eeef1eab}}
run: sd.add.rl [t#3], u#3
expect: {memory: {0xa70: 209b7b17c2037485}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc2e95707a4d12666, GLOBAL_PTR: 0x971750845e321594}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf53958597a708a4b, ETEMP_ACR0: 0x36245653a96a3a08, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
