id: AVS-SCALAR-SDI-RULES-001
summary: "SDI: bystanders"
instruction: SDI
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0xb54fbc1c874b138a, a1: 0x618, memory: {0x5b0: 4db9858823390b36}}
run: sdi a0, [a1, -13]
expect: {memory: {0x5b0: 8a134b871cbc4fb5}}
cases:
- name: among other values
  given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe1513d75a36bdc1c, GLOBAL_PTR: 0x4e56b20ffbc4e693}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x71ab93b0c87421e2, ETEMP_ACR0: 0xca9e02a41860f297, EBARG_TPC_ACR0: 0}}
