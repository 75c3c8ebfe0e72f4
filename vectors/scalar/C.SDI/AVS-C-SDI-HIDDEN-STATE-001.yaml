id: AVS-C-SDI-HIDDEN-STATE-001
summary: C.SDI among system registers and a reservation
instruction: C.SDI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [0x3893bcf0a1d330b5, 25, 26, 0x568], u: [28, 29, 30, 31], memory: {0x5a0: 3daefc0ffb9d4968}}
run: c.sdi t#1, [t#4, 7]
expect: {memory: {0x5a0: b530d3a1f0bc9338}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4443a99b629619b7, GLOBAL_PTR: 0x30fce8112ae4e0fd}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb5fb49e8418d5a5a, ETEMP_ACR0: 0x2546604157ba137, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
