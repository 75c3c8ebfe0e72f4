id: PTO-AVS-SCALAR-HL-SUBI-SELECTORS-001
summary: HL.SUBI takes its sources from any register or queue, and sends its result to any
instruction: HL.SUBI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xad046e81647cb39a], u: [28, 29, 30, 31]}
    run: hl.subi t#4, 0x14bef6, ->u
    expect: {u: [0xad046e816467f4a4, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x9296701c849bb020], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.subi u#4, 0x7d3abf, ->t
    expect: {t: [0x9296701c841e7561, 24, 25, 26]}
  - name: U to U
    given: {u: [0x510858df795e2461]}
    run: hl.subi u#1, 0x7c9c38, ->u
    expect: {u: [0x510858df78e18829, 0x510858df795e2461]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xe11739bf25a211ee}
    run: hl.subi x3, 0x32c7f5, ->x3
    expect: {x3: 0xe11739bf256f49f9}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.subi zero, 0xd6f20b, ->a0
    expect: {a0: 0xffffffffff290df5}
  - name: RegDst is zero
    given: {a0: 0xa205a400b28354df}
    run: hl.subi a0, 0x1ab889, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x7f6b43e187dadbc4, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.subi a0, 0xbadfa1, ->discard27
      hl.subi a0, 0xbadfa1, ->discard25
      hl.subi a0, 0xbadfa1, ->discard29
      hl.subi a0, 0xbadfa1, ->discard28
      hl.subi a0, 0xbadfa1, ->discard26
      hl.subi a0, 0xbadfa1, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x35fa87def4b84003]}
    run: hl.subi t#1, 0x43b76e, ->t; hl.subi t#1, 0x43b76e, ->t
    expect: {t: [0x35fa87def430d127, 0x35fa87def4748895, 0x35fa87def4b84003]}
