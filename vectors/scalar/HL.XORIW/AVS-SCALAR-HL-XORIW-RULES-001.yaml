id: AVS-SCALAR-HL-XORIW-RULES-001
summary: "HL.XORIW: bystanders, threefold aliasing"
instruction: HL.XORIW
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x4c2ec33348410c8e, a1: -91}
run: hl.xoriw a0, -0x3f3386, ->a1
expect: {a1: 0xffffffffb781c0f4}
cases:
- name: among other values
  given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdf9017a71c1a0203, GLOBAL_PTR: 0xe21b5c5e26934475}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xee93a4bc3001f122, ETEMP_ACR0: 0x85b2351f01a3fb7c, EBARG_TPC_ACR0: 0}}
