id: AVS-BLOCK-C-BSTART-RULES-001
summary: "C.BSTART: bystanders"
instruction: C.BSTART
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
run: C.BSTART DIRECT, 0x230; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
expect: {tpc: 0x560, s0: 0x100, s1: 0x560, s2: 0x90}
cases:
- name: form 1, among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: form 1, among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x47a8ba17e22312e0, GLOBAL_PTR: 0xa0f12d879d8d7781}}
- name: form 1, among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6de03dd068e6d2fb, ETEMP_ACR0: 0x93999212d346abef, EBARG_TPC_ACR0: 0}}
- name: form 2, among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  run: &run1 C.BSTART COND, 0x614; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xd28, s0: 0x100, s1: 0xd28, s2: 0xa0}
- name: form 2, among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x62e4d36c16d44f1b, GLOBAL_PTR: 0x908a6958386ad99d}}
  run: *run1
  expect: {tpc: 0xd28, s0: 0x100, s1: 0xd28, s2: 0xa0}
- name: form 2, among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6e23bebd131a597c, ETEMP_ACR0: 0x55c11102ce82969b, EBARG_TPC_ACR0: 0}}
  run: *run1
  expect: {tpc: 0xd28, s0: 0x100, s1: 0xd28, s2: 0xa0}
