id: AVS-BLOCK-BSTART-RULES-001
summary: "BSTART: bystanders"
instruction: BSTART
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
run: BSTART DIRECT, -0xe874d6; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
expect: {tpc: 0xfffffffffe2f1754, s0: 0x100, s1: 0xfffffffffe2f1754, s2: 0x90}
cases:
- name: form 1, among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: form 1, among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x985ae58b63f32f8b, GLOBAL_PTR: 0x27d575ae68af5c69}}
- name: form 1, among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x51a083f8408383b2, ETEMP_ACR0: 0x9485a3bd1078c1ab, EBARG_TPC_ACR0: 0}}
- name: form 2, among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  run: &run1 BSTART COND, -0xac13ae; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xfffffffffea7d9a4, s0: 0x100, s1: 0xfffffffffea7d9a4, s2: 0xa0}
- name: form 2, among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x670694359a4d6020, GLOBAL_PTR: 0x4d2b09ee334a6941}}
  run: *run1
  expect: {tpc: 0xfffffffffea7d9a4, s0: 0x100, s1: 0xfffffffffea7d9a4, s2: 0xa0}
- name: form 2, among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb872cdcb1cd6cf4, ETEMP_ACR0: 0xda8975eec0934252, EBARG_TPC_ACR0: 0}}
  run: *run1
  expect: {tpc: 0xfffffffffea7d9a4, s0: 0x100, s1: 0xfffffffffea7d9a4, s2: 0xa0}
