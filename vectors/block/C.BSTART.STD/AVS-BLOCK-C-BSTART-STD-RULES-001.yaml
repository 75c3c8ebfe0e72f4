id: AVS-BLOCK-C-BSTART-STD-RULES-001
summary: "C.BSTART.STD: bystanders"
instruction: C.BSTART.STD
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a7: 0xafe}
run: BSTART.STD FALL; setc.tgt a7; C.BSTART.STD IND; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
expect: {tpc: 0xafe, s0: 0x108, s1: 0xafe, s2: 0xd0}
cases:
- name: among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, ra: -10, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1ae99a6a94386294, GLOBAL_PTR: 0xeac528f5764e536}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x18d804b582b29225, ETEMP_ACR0: 0x5dee1fa9efc088f6, EBARG_TPC_ACR0: 0}}
