id: AVS-SCALAR-HL-SHP-U-RULES-001
summary: "HL.SHP.U: bystanders"
instruction: HL.SHP.U
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x7572544010e94e2b, a1: 0x3fb84a58b5dc9db9, a2: 0x6f5, a3: -15, memory: {0x6e6: bd28b3a8}}
run: hl.shp.u a0, a1, [a2, a3]
expect: {memory: {0x6e6: 2b4eb99d}}
cases:
- name: among other values
  given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdf7940a79bd0dd64, GLOBAL_PTR: 0xfb9e86e4b0b84de7}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd33ca73227513246, ETEMP_ACR0: 0xadf98cbf89663f5f, EBARG_TPC_ACR0: 0}}
