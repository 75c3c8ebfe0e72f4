id: AVS-LH-PCR-HIDDEN-STATE-001
summary: LH.PCR among system registers and a reservation
instruction: LH.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x8b4: bfc7}}
run: lh.pcr [0x1ed], ->u
expect: {u: [0xffffffffffffc7bf, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x229005f6a10871ad, GLOBAL_PTR: 0xad44deb3b4db6db5}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf583e6cb00234dd4, ETEMP_ACR0: 0xc4e3b30d1b6727b9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
