id: AVS-SCALAR-C-CMP-EQI-RULES-001
summary: "C.CMP.EQI: bystanders, aliasing, threefold aliasing, nowhere"
instruction: C.CMP.EQI
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {t: [-16]}
run: c.cmp.eqi t#1, -16, ->t
expect: {t: [1, -16]}
cases:
- name: among other values
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [-16, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  expect: {t: [1, -16, 25, 26]}
- name: among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x53f16226fb66f77, GLOBAL_PTR: 0x78ed367296e5b882}}
- name: among the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe6edf6ff9202656b, ETEMP_ACR0: 0x6d063f54a453263a, EBARG_TPC_ACR0: 0}}
