id: PTO-AVS-SCALAR-LUI-MATERIALIZE-001
summary: LUI at the limits of its operand
instruction: LUI
origin: avs fill, with the model's results
cases:
- rule: The immediate is extended and put in its place
  given: {a0: -91}
  cases:
  - name: 0
    run: lui 0, ->a0
    expect: {a0: 0}
  - name: 1
    run: lui 1, ->a0
    expect: {a0: 0x1000}
  - name: "-1"
    run: lui -1, ->a0
    expect: {a0: 0xfffffffffffff000}
  - name: the largest
    run: lui 0x7ffff, ->a0
    expect: {a0: 0x7ffff000}
  - name: the smallest
    run: lui -0x80000, ->a0
    expect: {a0: 0xffffffff80000000}
  - name: mixed bits
    run: lui -0x79e9f, ->a0
    expect: {a0: 0xffffffff86161000}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T first
    run: lui 0x4972a, ->u
    expect: {u: [0x4972a000, 28, 29, 30]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: lui 0x70d8e, ->t
    expect: {t: [0x70d8e000, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: lui -0x3f13b, ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      lui 0x5dcef, ->discard28
      lui 0x5dcef, ->discard25
      lui 0x5dcef, ->discard24
      lui 0x5dcef, ->discard27
      lui 0x5dcef, ->discard26
      lui 0x5dcef, ->discard29
