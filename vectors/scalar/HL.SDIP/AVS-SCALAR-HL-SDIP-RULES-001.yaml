id: AVS-SCALAR-HL-SDIP-RULES-001
summary: "HL.SDIP: bystanders"
instruction: HL.SDIP
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0xcbfe9239440d3893, a1: 0x597c19e674b10258, a2: 0x9b8, memory: {0x9a8: 3fa3d61dacadf763 854b2e556d02503a}}
run: hl.sdip a0, a1, [a2, -2]
expect: {memory: {0x9a8: 93380d443992fecb 5802b174e6197c59}}
cases:
- name: among other values
  given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x15337827ad5d0e9b, GLOBAL_PTR: 0x18fad1a986ebb4dd}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb5b0d09e0c0a209c, ETEMP_ACR0: 0x9482c3e418856474, EBARG_TPC_ACR0: 0}}
