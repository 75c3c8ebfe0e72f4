id: PTO-AVS-SCALAR-BIS-SELECTORS-001
summary: BIS between any registers
instruction: BIS
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x1d4877540b4689ff], u: [28, 29, 30, 31]}
    run: bis t#4, 17, 28, ->u
    expect: {u: [0x1d487ffffffe89ff, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x5ce9aaa7f0d83e62], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: bis u#4, 26, 10, ->t
    expect: {t: [0x5ce9aaaffcd83e62, 24, 25, 26]}
  - name: U to U
    given: {u: [0x897909d92281d522]}
    run: bis u#1, 45, 7, ->u
    expect: {u: [0x897fe9d92281d522, 0x897909d92281d522]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x1b9ce4cdd28673dc}
    run: bis x3, 52, 53, ->x3
    expect: {x3: 0xfffce5ffffffffff}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: bis zero, 51, 6, ->a0
    expect: {a0: 0x1f8000000000000}
  - name: RegDst is zero
    given: {a0: 0xcf99de46e962622e}
    run: bis a0, 56, 35, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x349c97dc2cc58bdb, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      bis a0, 16, 17, ->discard25
      bis a0, 16, 17, ->discard24
      bis a0, 16, 17, ->discard29
      bis a0, 16, 17, ->discard27
      bis a0, 16, 17, ->discard26
      bis a0, 16, 17, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xd896dd81782f0589]}
    run: bis t#1, 4, 12, ->t; bis t#1, 4, 12, ->t
    expect: {t: [0xd896dd81782ffff9, 0xd896dd81782ffff9, 0xd896dd81782f0589]}
