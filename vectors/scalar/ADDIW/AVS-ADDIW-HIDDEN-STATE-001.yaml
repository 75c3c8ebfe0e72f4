id: AVS-ADDIW-HIDDEN-STATE-001
summary: ADDIW among system registers and a reservation
instruction: ADDIW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x3680bfc9f8450347], u: [28, 29, 30, 31]}
run: addiw t#4, 0x546, ->u
expect: {u: [0xfffffffff845088d, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x78ea84d7ed4dd98b, GLOBAL_PTR: 0x4127d64c43d73c6d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x575661b67c06f88a, ETEMP_ACR0: 0x11adda922e0c8528, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
