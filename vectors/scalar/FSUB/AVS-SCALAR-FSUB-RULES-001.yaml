id: AVS-SCALAR-FSUB-RULES-001
summary: "FSUB: bystanders"
instruction: FSUB
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
tags: [numeric-profile]
given: {a0: 0x4158c686, a1: 0xbf1b6feb, a2: -91}
run: fsub.fs a0, a1, ->a2
cases:
- name: among other values
  given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  expect: {a2: 0x41627d85}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa39d821db14060c2, GLOBAL_PTR: 0x7f4b0f882c46d976}}
  expect: {a2: 0x41627d85, flags: inexact}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa8f92a9234405684, ETEMP_ACR0: 0x654b8497d1769c33, EBARG_TPC_ACR0: 0}}
  expect: {a2: 0x41627d85, flags: inexact}
