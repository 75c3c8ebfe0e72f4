id: AVS-SCALAR-FEXP-RULES-001
summary: "FEXP: bystanders"
instruction: FEXP
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
tags: [numeric-profile]
given: {a0: 0x408f400000000000, a1: -91}
run: fexp.fd a0, ->a1
cases:
- name: among other values
  given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  expect: {a1: 0x7ff0000000000000}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9b097fd5936812c7, GLOBAL_PTR: 0xcfb8dea2fb98ada3}}
  expect: {a1: 0x7ff0000000000000, flags: overflow inexact}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x64a40993055a60c3, ETEMP_ACR0: 0x926443c815231a3d, EBARG_TPC_ACR0: 0}}
  expect: {a1: 0x7ff0000000000000, flags: overflow inexact}
