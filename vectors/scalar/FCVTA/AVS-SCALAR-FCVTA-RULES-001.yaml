id: AVS-SCALAR-FCVTA-RULES-001
summary: "FCVTA: bystanders"
instruction: FCVTA
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
tags: [numeric-profile]
given: {a0: 0x41600000, a1: -91}
run: fcvta.fs2u4 a0, ->a1
expect: {a1: 14}
cases:
- name: among other values
  given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb3785f996e6b6321, GLOBAL_PTR: 0x7425e7fd0de5f70c}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9d0708e3d17f8d4e, ETEMP_ACR0: 0x197a7d8f13e83993, EBARG_TPC_ACR0: 0}}
