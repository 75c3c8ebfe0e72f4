id: PTO-AVS-SCALAR-C-MOVI-MATERIALIZE-001
summary: C.MOVI at the limits of its operand
instruction: C.MOVI
origin: avs fill, with the model's results
run: c.movi -16, ->a0
cases:
- rule: The immediate is extended and put in its place
  given: {a0: -91}
  cases:
  - name: 0
    run: c.movi 0, ->a0
    expect: {a0: 0}
  - name: 1
    run: c.movi 1, ->a0
    expect: {a0: 1}
  - name: "-1"
    run: c.movi -1, ->a0
    expect: {a0: -1}
  - name: the largest
    run: c.movi 15, ->a0
    expect: {a0: 15}
  - name: the smallest
    expect: {a0: -16}
  - name: mixed bits
    expect: {a0: -16}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T first
    run: c.movi -5, ->u
    expect: {u: [-5, 28, 29, 30]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.movi 14, ->t
    expect: {t: [14, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: c.movi 12, ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      c.movi 1, ->discard29
      c.movi 1, ->discard26
      c.movi 1, ->discard28
      c.movi 1, ->discard27
      c.movi 1, ->discard25
      c.movi 1, ->discard24
