id: AVS-HL-SBI-HIDDEN-STATE-001
summary: HL.SBI among system registers and a reservation
instruction: HL.SBI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x8a9c434672c37ec5], u: [28, 29, 30, 0x5cf], memory: {0x5c6: 41}}
run: hl.sbi t#4, [u#4, -9]
expect: {memory: {0x5c6: c5}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x424e0a7c27a400a, GLOBAL_PTR: 0xaf7c3b50105e1f9e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf0a6fffafd86a93e, ETEMP_ACR0: 0xae2951abe65df0cc, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
