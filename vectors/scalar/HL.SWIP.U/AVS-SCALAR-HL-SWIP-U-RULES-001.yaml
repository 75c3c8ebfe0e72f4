id: AVS-SCALAR-HL-SWIP-U-RULES-001
summary: "HL.SWIP.U: bystanders"
instruction: HL.SWIP.U
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0xd08d548624535a19, a1: 0xf20e43e9bd9344a3, a2: 0xa62, memory: {0xa68: 5f0709c1ab8b353b}}
run: hl.swip.u a0, a1, [a2, 6]
expect: {memory: {0xa68: 195a5324a34493bd}}
cases:
- name: among other values
  given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf8cda4a79b597578, GLOBAL_PTR: 0x2ad8455373cf874e}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x46cf73976760bc35, ETEMP_ACR0: 0x60e8c4b0af45c70d, EBARG_TPC_ACR0: 0}}
