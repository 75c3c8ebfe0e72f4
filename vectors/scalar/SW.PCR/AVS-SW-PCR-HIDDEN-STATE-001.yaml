id: AVS-SW-PCR-HIDDEN-STATE-001
summary: SW.PCR among system registers and a reservation
instruction: SW.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xc41cb50a56815d6], u: [28, 29, 30, 31], memory: {0x490: e953794c}}
run: sw.pcr t#4, [228]
expect: {memory: {0x490: d61568a5}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe22891dd8473aba7, GLOBAL_PTR: 0xc9771b25ce2bb1ed}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7d7d7b05ecbe5b15, ETEMP_ACR0: 0x842f479e607876e0, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
