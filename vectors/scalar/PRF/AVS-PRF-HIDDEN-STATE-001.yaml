id: AVS-PRF-HIDDEN-STATE-001
summary: PRF among system registers and a reservation
instruction: PRF
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xbb7e2b581c581b84], u: [28, 29, 30, 0x716c2c1c9637b9af]}
run: prf [t#4, u#4.uw<<4], unused=6
expect: {}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb9ad586db5ee7446, GLOBAL_PTR: 0x480233d0c2825f13}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf3f5a57f8c4281b9, ETEMP_ACR0: 0xc6cd77d6a14ff0f0, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
