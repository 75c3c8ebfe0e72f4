id: AVS-SCALAR-FRECIP-RULES-001
summary: "FRECIP: bystanders"
instruction: FRECIP
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
tags: [numeric-profile]
given: {a0: 0xc0dea182, a1: -91}
run: frecip.fs a0, ->a1
cases:
- name: among other values
  given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  expect: {a1: 0xbe132f71}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x508a25180bba8ec5, GLOBAL_PTR: 0xd7a2994b15bc740c}}
  expect: {a1: 0xbe132f71, flags: inexact}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6dc733e779503abc, ETEMP_ACR0: 0x3b21a5da82759b72, EBARG_TPC_ACR0: 0}}
  expect: {a1: 0xbe132f71, flags: inexact}
