id: AVS-BLOCK-BSTART-STD-RULES-001
summary: "BSTART.STD: bystanders"
instruction: BSTART.STD
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
run: BSTART.STD FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
expect:
- {s0: 0x100, s1: 0x104, s2: 0x80}
- {s0: 0x100, s1: 0x104}
cases:
- name: form 1, among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: form 1, among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb31d1054c6464baa, GLOBAL_PTR: 0x5a9203c6fbb0dfe1}}
- name: form 1, among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd930ddb91206f2c9, ETEMP_ACR0: 0xe8a9d07d66a93400, EBARG_TPC_ACR0: 0}}
- name: form 2, among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  run: &run1 BSTART.STD DIRECT, 0x8103; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0x10306, s0: 0x100, s1: 0x10306, s2: 0x90}
- name: form 2, among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd6a0dbb4387725d2, GLOBAL_PTR: 0x9ae1953d555a7c2a}}
  run: *run1
  expect: {tpc: 0x10306, s0: 0x100, s1: 0x10306, s2: 0x90}
- name: form 2, among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4b5449e10588dbf6, ETEMP_ACR0: 0xe67662ada4f4ba5a, EBARG_TPC_ACR0: 0}}
  run: *run1
  expect: {tpc: 0x10306, s0: 0x100, s1: 0x10306, s2: 0x90}
- name: form 3, among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  run: &run2 BSTART.STD COND, 0xde4b; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0x1bd96, s0: 0x100, s1: 0x1bd96, s2: 0xa0}
- name: form 3, among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe3172b2226bfd2e1, GLOBAL_PTR: 0x2c72978bcc7e76ca}}
  run: *run2
  expect: {tpc: 0x1bd96, s0: 0x100, s1: 0x1bd96, s2: 0xa0}
- name: form 3, among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x50fdeb0ea81a4d1b, ETEMP_ACR0: 0x773ef0bb84388d7d, EBARG_TPC_ACR0: 0}}
  run: *run2
  expect: {tpc: 0x1bd96, s0: 0x100, s1: 0x1bd96, s2: 0xa0}
- name: form 4, among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: 0xb36, ra: -10, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  run: &run3 BSTART.STD FALL; setc.tgt a7; BSTART.STD IND; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xb36, s0: 0x108, s1: 0xb36, s2: 0xd0}
- name: form 4, among the pointers and a reservation
  given: {a7: 0xb36, reservation: 0xb80, system_registers: {THREAD_PTR: 0xe1ecac07e45ff1dc, GLOBAL_PTR: 0xa981a9332678adf9}}
  run: *run3
  expect: {tpc: 0xb36, s0: 0x108, s1: 0xb36, s2: 0xd0}
- name: form 4, among the trap registers
  given: {a7: 0xb36, system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xcc9ab6395d2cfb03, ETEMP_ACR0: 0x4443f494933bf679, EBARG_TPC_ACR0: 0}}
  run: *run3
  expect: {tpc: 0xb36, s0: 0x108, s1: 0xb36, s2: 0xd0}
- name: form 5, among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  run: &run4 setret 0x4e3, ->ra; BSTART.STD RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xac6, ra: 0xac6, s0: 0x104, s1: 0xac6, s2: 0xc0}
- name: form 5, among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x162d4f11178cc0b2, GLOBAL_PTR: 0x87788e8e541426ed}}
  run: *run4
  expect: {tpc: 0xac6, ra: 0xac6, s0: 0x104, s1: 0xac6, s2: 0xc0}
- name: form 5, among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xbc5eb07a066aebb5, ETEMP_ACR0: 0xd26bd8510c03be85, EBARG_TPC_ACR0: 0}}
  run: *run4
  expect: {tpc: 0xac6, ra: 0xac6, s0: 0x104, s1: 0xac6, s2: 0xc0}
