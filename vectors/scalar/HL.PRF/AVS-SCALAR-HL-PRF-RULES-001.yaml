id: AVS-SCALAR-HL-PRF-RULES-001
summary: "HL.PRF: bystanders, own queue, threefold aliasing"
instruction: HL.PRF
origin: avs fill, with the model's results
run: hl.prf.l3 [a0, a1<<9]
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7b958d70dbf22d13, a1: 0x42395bfab80e8bc2}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfd8be77564bac8cc, GLOBAL_PTR: 0xf2f671378a295b56}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x48b230e9c8a22916, ETEMP_ACR0: 0xfe26c25228110a4e, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xd13b3d0940febad]}
    run: hl.prf.l3 [t#1, t#1.neg<<9]
  - name: all from t#4
    given: {t: [24, 25, 26, 0x881b811258850622]}
    run: hl.prf.l3 [t#4, t#4.sw<<26]
  - name: all from u#1
    given: {u: [0xe60b7d75422e7601]}
    run: hl.prf.l3 [u#1, u#1.uw<<20]
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa2c74c471e3f35d]}
    run: hl.prf.l1 [u#4, u#4.uw<<29]
