id: AVS-SCALAR-FMADD-RULES-001
summary: "FMADD: bystanders"
instruction: FMADD
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
tags: [numeric-profile]
given: {a0: 0x4121fe40, a1: 0xc12e60f7, a2: 0xbf0e22f3, a3: -91}
run: fmadd.fs a0, a1, a2, ->a3
cases:
- name: among other values
  given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  expect: {a3: 0xc2ddcc9c}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc2d703df5e9586d1, GLOBAL_PTR: 0xc677f033ba7d8b64}}
  expect: {a3: 0xc2ddcc9c, flags: inexact}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x48cf37bf3d563ee, ETEMP_ACR0: 0x28b9cf7ed473e76, EBARG_TPC_ACR0: 0}}
  expect: {a3: 0xc2ddcc9c, flags: inexact}
