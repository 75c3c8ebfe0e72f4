id: PTO-AVS-SCALAR-HL-LIS-MATERIALIZE-001
summary: HL.LIS at the limits of its operand
instruction: HL.LIS
origin: avs fill, with the model's results
cases:
- rule: The immediate is extended and put in its place
  given: {a0: -91}
  cases:
  - name: 0
    run: hl.lis 0, ->a0
    expect: {a0: 0}
  - name: 1
    run: hl.lis 1, ->a0
    expect: {a0: 1}
  - name: "-1"
    run: hl.lis -1, ->a0
    expect: {a0: -1}
  - name: the largest
    run: hl.lis 0x7fffffff, ->a0
    expect: {a0: 0x7fffffff}
  - name: the smallest
    run: hl.lis -0x80000000, ->a0
    expect: {a0: 0xffffffff80000000}
  - name: mixed bits
    run: hl.lis -0x5f7a823b, ->a0
    expect: {a0: 0xffffffffa0857dc5}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T first
    run: hl.lis 0x4a623bc5, ->u
    expect: {u: [0x4a623bc5, 28, 29, 30]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.lis -0x311f6ca6, ->t
    expect: {t: [0xffffffffcee0935a, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: hl.lis 0x53bfec35, ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.lis 0x53ec6ed7, ->discard28
      hl.lis 0x53ec6ed7, ->discard24
      hl.lis 0x53ec6ed7, ->discard25
      hl.lis 0x53ec6ed7, ->discard26
      hl.lis 0x53ec6ed7, ->discard29
      hl.lis 0x53ec6ed7, ->discard27
