id: PTO-AVS-SCALAR-LR-W-ALIASES-001
summary: LR.W uses any register or queue, and ignores SrcZero
instruction: LR.W
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x474], u: [28, 29, 30, 31], memory: {0x474: 4ada689a}}
    run: lr.w.aqrlf [t#4], ->u, unused=21
    expect: {u: [0xffffffff9a68da4a, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x72c], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x72c: 9d58a247}}
    run: lr.w.aqrlf [u#4], ->t, unused=19
    expect: {t: [0x47a2589d, 24, 25, 26]}
  - name: U to U
    given: {u: [0x614], memory: {0x614: aba6244d}}
    run: lr.w.rlf [u#1], ->u, unused=20
    expect: {u: [0x4d24a6ab, 0x614]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x738, memory: {0x738: beaaa6b9}}
    run: lr.w.aqrl [x3], ->x3, unused=22
    expect: {x3: 0xffffffffb9a6aabe}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {a0: 0xab4, memory: {0xab4: f81db695}}
    run: lr.w.f [a0], ->zero, unused=11
  - name: discard codes
    given: {a0: 0xa88, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa88: 9d698f3d}}
    run: |
      lr.w.aq [a0], ->discard26, unused=27
      lr.w.aq [a0], ->discard29, unused=27
      lr.w.aq [a0], ->discard24, unused=27
      lr.w.aq [a0], ->discard27, unused=27
      lr.w.aq [a0], ->discard25, unused=27
      lr.w.aq [a0], ->discard28, unused=27
- rule: SrcZero names no register
  given: {a1: -91}
  cases:
  - name: SrcZero 2
    given: {a0: 0xa08, memory: {0xa08: a898fdc9}}
    run: lr.w.rlf [a0], ->a1, unused=2
    expect: {a1: 0xffffffffc9fd98a8}
  - name: SrcZero 24
    given: {a0: 0x850, memory: {0x850: 1c32d58e}}
    run: lr.w.aq [a0], ->a1, unused=24
    expect: {a1: 0xffffffff8ed5321c}
  - name: SrcZero 31
    given: {a0: 0xa98, memory: {0xa98: c73a20d8}}
    run: lr.w.f [a0], ->a1, unused=31
    expect: {a1: 0xffffffffd8203ac7}
