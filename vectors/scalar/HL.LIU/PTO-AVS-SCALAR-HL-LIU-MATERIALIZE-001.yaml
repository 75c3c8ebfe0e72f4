id: PTO-AVS-SCALAR-HL-LIU-MATERIALIZE-001
summary: HL.LIU at the limits of its operand
instruction: HL.LIU
origin: avs fill, with the model's results
cases:
- rule: The immediate is extended and put in its place
  given: {a0: -91}
  cases:
  - name: 0
    run: hl.liu 0, ->a0
    expect: {a0: 0}
  - name: 1
    run: hl.liu 1, ->a0
    expect: {a0: 1}
  - name: the top bit
    run: hl.liu 0x80000000, ->a0
    expect: {a0: 0x80000000}
  - name: the largest
    run: hl.liu 0xffffffff, ->a0
    expect: {a0: 0xffffffff}
  - name: mixed bits
    run: hl.liu 0xa97e5f48, ->a0
    expect: {a0: 0xa97e5f48}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T first
    run: hl.liu 0x7ed3eac0, ->u
    expect: {u: [0x7ed3eac0, 28, 29, 30]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.liu 0x6d4363fe, ->t
    expect: {t: [0x6d4363fe, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: hl.liu 0x1203cfdc, ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.liu 0xec82d562, ->discard25
      hl.liu 0xec82d562, ->discard26
      hl.liu 0xec82d562, ->discard27
      hl.liu 0xec82d562, ->discard24
      hl.liu 0xec82d562, ->discard29
      hl.liu 0xec82d562, ->discard28
