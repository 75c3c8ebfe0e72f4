id: AVS-SCALAR-FMSUB-RULES-001
summary: "FMSUB: bystanders"
instruction: FMSUB
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
tags: [numeric-profile]
given: {a0: 0x4038135070a9e686, a1: 0xc048ec8806f1805f, a2: 0xbff8fe0e7e5a1b69, a3: -91}
run: fmsub.fd a0, a1, a2, ->a3
cases:
- name: among other values
  given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  expect: {a3: 0xc092ba31996deb54}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x860b93fe3af350d6, GLOBAL_PTR: 0xb717623ebd33b59a}}
  expect: {a3: 0xc092ba31996deb54, flags: inexact}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x42dfe3ba4450ea08, ETEMP_ACR0: 0x8427c5b3076e992, EBARG_TPC_ACR0: 0}}
  expect: {a3: 0xc092ba31996deb54, flags: inexact}
