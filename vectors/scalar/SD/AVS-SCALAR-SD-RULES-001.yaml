id: AVS-SCALAR-SD-RULES-001
summary: "SD: bystanders"
instruction: SD
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x1f2d281857df2e5e, a1: 0x990, a2: -15, memory: {0x918: b18b32a3d98d4dcb}}
run: sd a0, [a1, a2<<3]
expect: {memory: {0x918: 5e2edf5718282d1f}}
cases:
- name: among other values
  given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd27cd8457e644b9d, GLOBAL_PTR: 0x9c96e48e21f93223}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe1dba9ffb071c39e, ETEMP_ACR0: 0x50d755688ddc2cf, EBARG_TPC_ACR0: 0}}
