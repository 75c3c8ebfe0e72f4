id: AVS-SCALAR-SB-RULES-001
summary: "SB: bystanders"
instruction: SB
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x74af33cfcba950db, a1: 0x8ac, a2: -14, memory: {0x89e: 0d}}
run: sb a0, [a1, a2]
expect: {memory: {0x89e: db}}
cases:
- name: among other values
  given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x13e6cfaae3bb9212, GLOBAL_PTR: 0xdff00b8d9e41420d}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x1f03b3f3c4cee7a9, ETEMP_ACR0: 0x3eb3dba925152159, EBARG_TPC_ACR0: 0}}
