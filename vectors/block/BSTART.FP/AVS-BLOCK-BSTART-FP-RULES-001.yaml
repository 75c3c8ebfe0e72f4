id: AVS-BLOCK-BSTART-FP-RULES-001
summary: "BSTART.FP: bystanders"
instruction: BSTART.FP
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
run: BSTART.FP FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
expect:
- {s0: 0x100, s1: 0x104, s2: 0x81}
- {s0: 0x100, s1: 0x104, s2: 1}
cases:
- name: form 1, among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: form 1, among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x889f5bed527e4cda, GLOBAL_PTR: 0x8f3110b5d23c9fea}}
- name: form 1, among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9411166149fcc1b, ETEMP_ACR0: 0xe6fe6b4ad567b559, EBARG_TPC_ACR0: 0}}
- name: form 2, among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  run: &run1 BSTART.FP DIRECT, -0x527b; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xffffffffffff5c0a, s0: 0x100, s1: 0xffffffffffff5c0a, s2: 0x91}
- name: form 2, among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9cdca1e112c178ba, GLOBAL_PTR: 0xaa065f156b70e12b}}
  run: *run1
  expect: {tpc: 0xffffffffffff5c0a, s0: 0x100, s1: 0xffffffffffff5c0a, s2: 0x91}
- name: form 2, among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x34c0f04deede3a5b, ETEMP_ACR0: 0xeb602dce47ef861, EBARG_TPC_ACR0: 0}}
  run: *run1
  expect: {tpc: 0xffffffffffff5c0a, s0: 0x100, s1: 0xffffffffffff5c0a, s2: 0x91}
- name: form 3, among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  run: &run2 BSTART.FP COND, -0xc3c9; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xfffffffffffe796e, s0: 0x100, s1: 0xfffffffffffe796e, s2: 0xa1}
- name: form 3, among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8fec24ef24ec05b7, GLOBAL_PTR: 0xdcc8fac4a14c8d9}}
  run: *run2
  expect: {tpc: 0xfffffffffffe796e, s0: 0x100, s1: 0xfffffffffffe796e, s2: 0xa1}
- name: form 3, among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb2cb491cd4f1c506, ETEMP_ACR0: 0x2c061f103eaca2e8, EBARG_TPC_ACR0: 0}}
  run: *run2
  expect: {tpc: 0xfffffffffffe796e, s0: 0x100, s1: 0xfffffffffffe796e, s2: 0xa1}
- name: form 4, among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: 0xa96, ra: -10, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  run: &run3 BSTART.STD FALL; setc.tgt a7; BSTART.FP IND; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xa96, s0: 0x108, s1: 0xa96, s2: 0xd1}
- name: form 4, among the pointers and a reservation
  given: {a7: 0xa96, reservation: 0xb80, system_registers: {THREAD_PTR: 0xd542bed79129cab0, GLOBAL_PTR: 0xc4253f90431f68ed}}
  run: *run3
  expect: {tpc: 0xa96, s0: 0x108, s1: 0xa96, s2: 0xd1}
- name: form 4, among the trap registers
  given: {a7: 0xa96, system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x672215f9c2dfe1a4, ETEMP_ACR0: 0x96bc728a3e8f1776, EBARG_TPC_ACR0: 0}}
  run: *run3
  expect: {tpc: 0xa96, s0: 0x108, s1: 0xa96, s2: 0xd1}
- name: form 5, among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  run: &run4 setret 0x4ea, ->ra; BSTART.FP RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xad4, ra: 0xad4, s0: 0x104, s1: 0xad4, s2: 0xc1}
- name: form 5, among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc3976c303aafc36, GLOBAL_PTR: 0xcc73ff054861cdd6}}
  run: *run4
  expect: {tpc: 0xad4, ra: 0xad4, s0: 0x104, s1: 0xad4, s2: 0xc1}
- name: form 5, among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe507737225cb1c5f, ETEMP_ACR0: 0xdb280d7f8b512cbf, EBARG_TPC_ACR0: 0}}
  run: *run4
  expect: {tpc: 0xad4, ra: 0xad4, s0: 0x104, s1: 0xad4, s2: 0xc1}
