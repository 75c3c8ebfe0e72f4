id: PTO-AVS-AGU-LHI-ALIAS-001
summary: LHI takes its operands from any register or queue, even one that it writes
instruction: LHI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa18], u: [28, 29, 30, 31], memory: {0xa30: 4fc3}}
    run: lhi [t#4, 12], ->u
    expect: {u: [0xffffffffffffc34f, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x5e4], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x5d2: 7ba6}}
    run: lhi [u#4, -9], ->t
    expect: {t: [0xffffffffffffa67b, 24, 25, 26]}
  - name: U to U
    given: {u: [0x9f6], memory: {0x9fe: 2589}}
    run: lhi [u#1, 4], ->u
    expect: {u: [0xffffffffffff8925, 0x9f6]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xa04, memory: {0x9ea: 3b28}}
    run: lhi [x3, -13], ->x3
    expect: {x3: 0x283b}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x6ee: b32d}}
    run: lhi [zero, 0x377], ->a0
    expect: {a0: 0x2db3}
  - name: RegDst is zero
    given: {a0: 0x486, memory: {0x478: 7fb9}}
    run: lhi [a0, -7], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x57c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x576: 3918}}
    run: |
      lhi [a0, -3], ->discard26
      lhi [a0, -3], ->discard28
      lhi [a0, -3], ->discard24
      lhi [a0, -3], ->discard29
      lhi [a0, -3], ->discard27
      lhi [a0, -3], ->discard25
    expect: {}
