id: AVS-SD-PCR-HIDDEN-STATE-001
summary: SD.PCR among system registers and a reservation
instruction: SD.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x8fed7e2d21ad1c1], u: [28, 29, 30, 31], memory: {0x4e0: c3055c086df2e549}}
run: sd.pcr t#4, [248]
expect: {memory: {0x4e0: c1d11ad2e2d7fe08}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9c4d6d9aac0769ef, GLOBAL_PTR: 0xcce7642f878f77a9}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x3fafa1786a185dc4, ETEMP_ACR0: 0x3ca569ea20175ba1, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
