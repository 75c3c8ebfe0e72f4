id: AVS-SCALAR-HL-SBP-RULES-001
summary: "HL.SBP: bystanders"
instruction: HL.SBP
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0xb48cf921314346bc, a1: 0x88157b2e60b14b6f, a2: 0x84e, a3: -2, memory: {0x84c: 29af}}
run: hl.sbp a0, a1, [a2, a3]
expect: {memory: {0x84c: bc6f}}
cases:
- name: among other values
  given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7c33e2c6e9f3f3fd, GLOBAL_PTR: 0xd379681151cbc46b}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x77944b28d6204e72, ETEMP_ACR0: 0x6aaed213430fd0c5, EBARG_TPC_ACR0: 0}}
