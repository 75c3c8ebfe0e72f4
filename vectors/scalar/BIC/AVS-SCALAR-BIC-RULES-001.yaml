id: AVS-SCALAR-BIC-RULES-001
summary: "BIC: bystanders, threefold aliasing"
instruction: BIC
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x5d2d66364e3b01a9, a1: -91}
run: bic a0, 39, 60, ->a1
expect: {a1: 0x3000000000}
cases:
- name: among other values
  given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8b25e4b0105df268, GLOBAL_PTR: 0x498e889ff5fa0d17}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf6dcec34d9dc7b5b, ETEMP_ACR0: 0x8b05da9b97f8f3b6, EBARG_TPC_ACR0: 0}}
