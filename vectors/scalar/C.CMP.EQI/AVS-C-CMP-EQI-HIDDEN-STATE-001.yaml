id: AVS-C-CMP-EQI-HIDDEN-STATE-001
summary: C.CMP.EQI among system registers and a reservation
instruction: C.CMP.EQI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
cases:
- name: the pointers and a reservation
  given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [-4, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, reservation: 0xb80, memory: {0x3f0: a55a}, system_registers: {THREAD_PTR: 0x3cad9c81870e3ca6, GLOBAL_PTR: 0x9d22dbbdeba26630}}
  run: c.cmp.eqi t#1, -4, ->t
  expect: {t: [1, -4, 25, 26]}
- name: the trap registers
  given: {t: [1], system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9bdfd50dc93015e5, ETEMP_ACR0: 0x73bcdbe1765a023d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
  run: c.cmp.eqi t#1, 1, ->t; c.cmp.eqi t#1, 1, ->t
  expect: {t: [1, 1, 1]}
