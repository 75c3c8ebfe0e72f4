id: PTO-AVS-AGU-HL-LWI-PO-ALIAS-001
summary: HL.LWI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LWI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x474], u: [28, 29, 30, 31], memory: {0x474: 531197b2}}
    run: hl.lwi.po [t#4, 15], ->u, t
    expect: {t: [0x4b0, 24, 25, 26], u: [0xffffffffb2971153, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x8d8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8d8: 6354b55f}}
    run: hl.lwi.po [u#4, -10], ->t, u
    expect: {t: [0x5fb55463, 24, 25, 26], u: [0x8b0, 28, 29, 30]}
  - name: U to U
    given: {u: [0x494], memory: {0x494: 7dbf334b}}
    run: hl.lwi.po [u#1, 2], ->u, u
    expect: {u: [0x49c, 0x4b33bf7d, 0x494]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x478, memory: {0x478: 13186b6f}}
    run: hl.lwi.po [x3, -13], ->x3, a0
    expect: {a0: 0x444, x3: 0x6f6b1813}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x608, memory: {0x608: e9a23abf}}
    run: hl.lwi.po [x3, 13], ->a0, x3
    expect: {a0: 0xffffffffbf3aa2e9, x3: 0x63c}
  - name: both results to one register
    given: {a0: 0xae8, x3: -91, memory: {0xae8: 23348c18}}
    run: hl.lwi.po [a0, -13], ->x3, x3
    expect: {x3: 0xab4}
  - name: both results to one queue
    given: {a0: 0x80c, memory: {0x80c: f7beae7f}}
    run: hl.lwi.po [a0, -1], ->t, t
    expect: {t: [0x808, 0x7faebef7]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x72c, a1: -91, memory: {0x72c: d7020211}}
    run: hl.lwi.po [a0, 1], ->zero, a1
    expect: {a1: 0x730}
  - name: RegDst1 is zero
    given: {a0: 0x4a8, a1: -91, memory: {0x4a8: 6f303e14}}
    run: hl.lwi.po [a0, 14], ->a1, zero
    expect: {a1: 0x143e306f}
  - name: discard codes
    given: {a0: 0x8d0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x8d0: d940d630}}
    run: |
      hl.lwi.po [a0, -14], ->discard25, discard28
      hl.lwi.po [a0, -14], ->discard29, discard27
      hl.lwi.po [a0, -14], ->discard24, discard26
    expect: {}
