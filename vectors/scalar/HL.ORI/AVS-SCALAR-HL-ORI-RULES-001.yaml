id: AVS-SCALAR-HL-ORI-RULES-001
summary: "HL.ORI: bystanders, threefold aliasing"
instruction: HL.ORI
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x956bc170cbf3f122, a1: -91}
run: hl.ori a0, -0x7265b7, ->a1
expect: {a1: 0xfffffffffffffb6b}
cases:
- name: among other values
  given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x193a491feb2bf922, GLOBAL_PTR: 0xf17650fcd2d7c2d2}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5bc8416198d3d720, ETEMP_ACR0: 0x16d7b0c2708b2408, EBARG_TPC_ACR0: 0}}
