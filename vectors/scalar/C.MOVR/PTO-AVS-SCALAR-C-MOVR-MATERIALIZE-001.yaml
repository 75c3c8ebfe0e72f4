id: PTO-AVS-SCALAR-C-MOVR-MATERIALIZE-001
summary: C.MOVR at the limits of its operand
instruction: C.MOVR
origin: avs fill, with the model's results
run: c.movr a0, ->a1
cases:
- rule: The result depends on the source's low 64 bits alone
  given: {a1: -91}
  cases:
  - name: 0
    expect: {a1: 0}
  - name: "-1"
    given: {a0: -1}
    expect: {a1: -1}
  - name: the largest
    given: {a0: 0x7fffffffffffffff}
    expect: {a1: 0x7fffffffffffffff}
  - name: the smallest
    given: {a0: 0x8000000000000000}
    expect: {a1: 0x8000000000000000}
  - name: positive
    given: {a0: 0x7670990fe4235a7e}
    expect: {a1: 0x7670990fe4235a7e}
  - name: negative
    given: {a0: 0xaf8a82abca0c5c62}
    expect: {a1: 0xaf8a82abca0c5c62}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa95a0e6c10fa293], u: [28, 29, 30, 31]}
    run: c.movr t#4, ->u
    expect: {u: [0xa95a0e6c10fa293, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xe8f421bb7b6c527a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.movr u#4, ->t
    expect: {t: [0xe8f421bb7b6c527a, 24, 25, 26]}
  - name: U to U
    given: {u: [0xd48e969bef35cbaf]}
    run: c.movr u#1, ->u
    expect: {u: [0xd48e969bef35cbaf, 0xd48e969bef35cbaf]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x7f1aa24abd4b1b18}
    run: c.movr x3, ->x3
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: c.movr zero, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x567fc036abdf2b69}
    run: c.movr a0, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x8f2130417132ec2, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      c.movr a0, ->discard25
      c.movr a0, ->discard28
      c.movr a0, ->discard24
      c.movr a0, ->discard27
      c.movr a0, ->discard26
      c.movr a0, ->discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: c.movr t#4, ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: c.movr u#2, ->a0
