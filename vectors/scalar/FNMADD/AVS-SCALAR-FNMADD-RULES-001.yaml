id: AVS-SCALAR-FNMADD-RULES-001
summary: "FNMADD: bystanders"
instruction: FNMADD
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
tags: [numeric-profile]
given: {a0: 0x41d40c87, a1: 0xc1093a15, a2: 0x3f36ba5e, a3: -91}
run: fnmadd.fs a0, a1, a2, ->a3
cases:
- name: among other values
  given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  expect: {a3: 0x43629ee7}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdb81c0cf4cd60b34, GLOBAL_PTR: 0x5ff573e74886b0a8}}
  expect: {a3: 0x43629ee7, flags: inexact}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd10df71a7199d797, ETEMP_ACR0: 0xe7c0f3aaf53e4b1f, EBARG_TPC_ACR0: 0}}
  expect: {a3: 0x43629ee7, flags: inexact}
