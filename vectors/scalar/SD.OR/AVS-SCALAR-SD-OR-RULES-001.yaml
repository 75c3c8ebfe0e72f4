id: AVS-SCALAR-SD-OR-RULES-001
summary: "SD.OR: bystanders"
instruction: SD.OR
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x688, a1: 0xdebff7f28c01091f, memory: {0x688: a8d08933c12cfa4a}}
run: sd.or.rl [a0], a1
expect: {memory: {0x688: bfd989bff3ffffde}}
cases:
- name: among other values
  given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6116487875e66f43, GLOBAL_PTR: 0x61d5ea19d6b7dc99}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa241df8170a7489c, ETEMP_ACR0: 0xfb1b01c912d2025b, EBARG_TPC_ACR0: 0}}
