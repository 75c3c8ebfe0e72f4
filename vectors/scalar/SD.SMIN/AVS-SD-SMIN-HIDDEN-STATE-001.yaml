id: AVS-SD-SMIN-HIDDEN-STATE-001
summary: SD.SMIN among system registers and a reservation
instruction: SD.SMIN
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x6d8, t: [24, 0x53ebd701209686bd], memory: {0x6d8: 15545ca309d1aa7d}}
run: sd.smin.rl [a0], t#2
expect: {memory: {0x6d8: bd86962001d7eb53}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9b4c5255ad4641ce, GLOBAL_PTR: 0xa4fe31490b335e6a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x881a2398ae70d70a, ETEMP_ACR0: 0x93a517fde818edbf, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
