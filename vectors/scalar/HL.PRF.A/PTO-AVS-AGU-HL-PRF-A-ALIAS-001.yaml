id: PTO-AVS-AGU-HL-PRF-A-ALIAS-001
summary: HL.PRF.A accepts any register or queue
instruction: HL.PRF.A
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x6253ed725e8e02fb, 27], u: [28, 29, 30, 0x7806f0d28537cd61]}
    run: hl.prf.a.l3 [t#3, u#4<<18], ->u
    expect: {u: [0x259e0251941202fb, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 0x35fb6014952c7827, 27], u: [28, 0x28e53442895df349, 30, 31]}
    run: hl.prf.a.l1 [u#2, t#3.uw<<10], ->t
    expect: {t: [0x28e536973b3e8f49, 24, 25, 0x35fb6014952c7827]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x5dcbf621f56dc957, s0: 0x4c021b084c29ee33}
    run: hl.prf.a.l1 [s0, a0<<20], ->s0
    expect: {s0: 0xae2171e4e199ee33}
  - name: RegDst is SrcR
    given: {a0: 0x7fb1e96534dd0965, s0: 0x509fe6bb27b705b6}
    run: hl.prf.a.l2 [a0, s0.uw<<2], ->s0
    expect: {s0: 0x7fb1e965d3b9203d}
  - name: one register in every source
    given: {a0: -91, s0: 0x92afee438607cd95}
    run: hl.prf.a.l3 [s0, s0<<17], ->a0
    expect: {a0: 0x6f36fa532131cd95}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xaac11baecdf7b9b3, a1: -91}
    run: hl.prf.a.l3 [zero, a0.sw<<28], ->a1
    expect: {a1: 0xfcdf7b9b30000000}
  - name: SrcR is zero
    given: {a0: 0x446c2caf7ef3163f, a1: -91}
    run: hl.prf.a.l2 [a0, zero.neg<<22], ->a1
    expect: {a1: 0x446c2caf7ef3163f}
  - name: RegDst is zero
    given: {a0: 0x9a7f361fd3e9ce3, a1: 0x1df1edd43bda5f4b}
    run: hl.prf.a.l2 [a0, a1<<21], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x4d47c1a15800a43b, a1: 0x4e464a7d55453564}
    run: hl.prf.a.l3 [a0, a1.neg<<30], ->discard29
    expect: {}
