id: AVS-SCALAR-HL-SWP-RULES-001
summary: "HL.SWP: bystanders"
instruction: HL.SWP
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x32a99805afb624, a1: 0xe49ae5730a132bf8, a2: 0x8bc, a3: 15, memory: {0x8f8: 59299d6a7ff29e61}}
run: hl.swp a0, a1, [a2, a3<<2]
expect: {memory: {0x8f8: 24b6af05f82b130a}}
cases:
- name: among other values
  given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc456096ce9a53993, GLOBAL_PTR: 0x8a27f97a3d4cba06}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x10c6daf2a2f86f0a, ETEMP_ACR0: 0x2fdfa10d10f805e0, EBARG_TPC_ACR0: 0}}
