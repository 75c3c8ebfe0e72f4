id: AVS-SCALAR-SW-RULES-001
summary: "SW: bystanders"
instruction: SW
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x92cf83b85e6a5953, a1: 0x770, a2: 14, memory: {0x7a8: 3d25508f}}
run: sw a0, [a1, a2<<2]
expect: {memory: {0x7a8: 53596a5e}}
cases:
- name: among other values
  given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xed0d872ba1991a1b, GLOBAL_PTR: 0xb0ef0789d616e6ef}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2e4085f2f56d30b4, ETEMP_ACR0: 0xd8d1ce2c2809d86c, EBARG_TPC_ACR0: 0}}
