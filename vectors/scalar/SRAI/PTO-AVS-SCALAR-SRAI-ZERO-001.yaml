id: PTO-AVS-SCALAR-SRAI-ZERO-001
summary: SRAI at a count of 0, and between any registers
instruction: SRAI
origin: avs fill, with the model's results
run: srai a0, 0, ->a1
cases:
- rule: A count of 0 moves no bit
  given: {a1: -91}
  cases:
  - name: negative, by 0
    given: {a0: 0x9749d7d814e5e127}
    expect: {a1: 0x9749d7d814e5e127}
  - name: positive, by 0
    given: {a0: 0x68b62827eb1a1ed8}
    expect: {a1: 0x68b62827eb1a1ed8}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xd8edfc2d7fac45a], u: [28, 29, 30, 31]}
    run: srai t#4, 3, ->u
    expect: {u: [0x1b1dbf85aff588b, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x7572c31c583e976b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: srai u#4, 11, ->t
    expect: {t: [0xeae58638b07d2, 24, 25, 26]}
  - name: U to U
    given: {u: [0x336974d9501a6a65]}
    run: srai u#1, 22, ->u
    expect: {u: [0xcda5d36540, 0x336974d9501a6a65]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xdce6f64b2f099e5c}
    run: srai x3, 28, ->x3
    expect: {x3: 0xfffffffdce6f64b2}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: srai zero, 27, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xefa37e726c9a26b0}
    run: srai a0, 51, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xe84a07774f933831, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      srai a0, 36, ->discard26
      srai a0, 36, ->discard24
      srai a0, 36, ->discard25
      srai a0, 36, ->discard27
      srai a0, 36, ->discard28
      srai a0, 36, ->discard29
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xc4d95b611f7131e1]}
    run: srai t#1, 51, ->t; srai t#1, 51, ->t
    expect: {t: [-1, 0xfffffffffffff89b, 0xc4d95b611f7131e1]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: srai t#1, 9, ->a0
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: srai u#1, 57, ->a0
