id: AVS-SCALAR-HL-SBIP-RULES-001
summary: "HL.SBIP: bystanders"
instruction: HL.SBIP
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x45b9bf72e54ab12d, a1: 0x6aa8af6da85b0212, a2: 0x675, memory: {0x670: abfb}}
run: hl.sbip a0, a1, [a2, -5]
expect: {memory: {0x670: 2d12}}
cases:
- name: among other values
  given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x31e56bb769cf5bc4, GLOBAL_PTR: 0x9c279c0a0ee93ee7}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5e6d1b146fb61151, ETEMP_ACR0: 0x65252fb24528495f, EBARG_TPC_ACR0: 0}}
