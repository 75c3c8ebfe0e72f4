id: AVS-BLOCK-BSTART-SYS-RULES-001
summary: "BSTART.SYS: bystanders"
instruction: BSTART.SYS
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
run: BSTART.SYS FALL; lsrget 0, ->s0; lsrget 2, ->s2; BSTOP
expect: {s0: 0x100, s2: 2}
cases:
- name: among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s1: -12, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2129688a7b1b1abf, GLOBAL_PTR: 0x94fd8aeb91cc198}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc4cfec94127dd3d0, ETEMP_ACR0: 0x88019fe97895bf0e, EBARG_TPC_ACR0: 0}}
