id: AVS-SD-U-HIDDEN-STATE-001
summary: SD.U among system registers and a reservation
instruction: SD.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [-10, 25, 26, 0xf4a57d319b4af280], u: [28, 29, 30, 0x7ea], memory: {0x7e0: c5192c4ea4f03aad}}
run: sd.u t#4, [u#4, t#1]
expect: {memory: {0x7e0: 80f24a9b317da5f4}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa6139994690ddf5c, GLOBAL_PTR: 0x2342b3bd29674c0d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf05d448fd858607d, ETEMP_ACR0: 0xfb6d8be62b04cb54, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
