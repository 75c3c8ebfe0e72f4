id: PTO-AVS-BRU-SETRET-ALIAS-001
summary: "SETRET: bystanders"
instruction: SETRET
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {ra: -91}
run: setret 0x107b1, ->ra
expect: {ra: 0x21062}
cases:
- name: among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb9886e0649bd3086, GLOBAL_PTR: 0xb587124021beac3a}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc2be7511786a06c7, ETEMP_ACR0: 0xcb9a913d8ace5703, EBARG_TPC_ACR0: 0}}
