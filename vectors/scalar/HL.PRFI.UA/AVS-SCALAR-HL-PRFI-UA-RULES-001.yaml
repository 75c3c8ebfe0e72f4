id: AVS-SCALAR-HL-PRFI-UA-RULES-001
summary: "HL.PRFI.UA: bystanders, own queue, threefold aliasing"
instruction: HL.PRFI.UA
origin: avs fill, with the model's results
run: hl.prfi.ua.l3 [a0, -0xd7b7], ->a1
expect: {a1: 0xf9bc5ed71042edf3}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xf9bc5ed71043c5aa, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3ce5f361ba113dc2, GLOBAL_PTR: 0x734cd66ff87ffea4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa6429a0a22c53a6e, ETEMP_ACR0: 0xb642b26a8bb85fe4, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x5d2787d848a0c1a0]}
    run: "(hl.prfi.ua.l2 [t#1, -0x9c50], ->t)*2"
    expect: {t: [0x5d2787d8489f8900, 0x5d2787d848a02550, 0x5d2787d848a0c1a0]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xd3dc23da473f4458]}
    run: hl.prfi.ua.l3 [t#4, 0x8af1], ->t
    expect: {t: [0xd3dc23da473fcf49, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xd073ebf756d25dbf]}
    run: "(hl.prfi.ua.l1 [u#1, -0x635b], ->u)*2"
    expect: {u: [0xd073ebf756d19709, 0xd073ebf756d1fa64, 0xd073ebf756d25dbf]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xdc565067e7942d96]}
    run: hl.prfi.ua.l3 [u#4, 0x11ce], ->u
    expect: {u: [0xdc565067e7943f64, 28, 29, 30]}
