id: PTO-AVS-SCALAR-MULU-PRODUCT-001
summary: MULU at the limits of its factors
instruction: MULU
origin: avs fill, with the model's results
run: mulu a0, a1, ->a2
cases:
- rule: The product is cut to its low half
  given: {a2: -91}
  cases:
  - name: zeros
    expect: {a2: 0}
  - name: all ones
    given: {a0: -1, a1: -1}
    expect: {a2: 1}
  - name: 0 and -1
    given: {a1: -1}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: -1}
    expect: {a2: 0}
  - name: "-1 and 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {a2: 0x7fffffffffffffff}
  - name: the largest and the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0x8000000000000000}
  - name: the smallest and the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {a2: 0x8000000000000000}
  - name: equal upper halves
    given: {a0: 0x865f0fd47fffffff, a1: 0x865f0fd480000001}
    expect: {a2: 0x3fffffffffffffff}
  - name: positive and negative
    given: {a0: 0x6370abbc0c2d21cb, a1: 0x9a80610f617a311f}
    expect: {a2: 0x87b1974f22acf295}
  - name: negative and positive
    given: {a0: 0x91388070464bc212, a1: 0x5e223e3fd6546be4}
    expect: {a2: 0xfba4d4e4ff7e5e08}
  - name: 1 and -1
    given: {a0: 1, a1: -1}
    expect: {a2: -1}
  - name: "-1 and 2"
    given: {a0: -1, a1: 2}
    expect: {a2: -2}
  - name: the smallest and -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000}
  - name: the smallest twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: the largest twice
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 1}
  - name: both negative
    given: {a0: 0x87e4d7bf8e0c82d3, a1: 0x81eedf9ded6c476c}
    expect: {a2: 0x1e7eb000ed93b604}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0xffffffff}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0x4000000000000000}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0x80000000}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0x100000000}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0x100000000}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x4dbf837e559f36a], u: [28, 29, 30, 0x42142afaee61995c]}
    run: mulu t#4, u#4, ->u
    expect: {u: [0x4edd3d0ef5f7d418, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x7207bc63f274ee1e], u: [28, 29, 30, 0x9e61ab1ddf1a3430], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: mulu u#4, t#4, ->t
    expect: {t: [0x75bd1eaf8756bda0, 24, 25, 26]}
  - name: U to U
    given: {u: [0x49baad4c6a0bcb7c, 0x8de205949d4e6b99]}
    run: mulu u#1, u#2, ->u
    expect: {u: [0x3a951e115ae1711c, 0x49baad4c6a0bcb7c, 0x8de205949d4e6b99]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xa545a511d410d88f, x3: 0x75ca861d6d5b24bc}
    run: mulu x3, a0, ->x3
    expect: {x3: 0x8216ab4ef8a82504}
  - name: RegDst is SrcR
    given: {a0: 0x4b969c9928ff99bc, x3: 0x807fa20d9308ebf}
    run: mulu a0, x3, ->x3
    expect: {x3: 0xf0ecf3c08d39fb44}
  - name: one register in every source
    given: {a0: -91, x3: 0x900b1f45a1bc0369}
    run: mulu x3, x3, ->a0
    expect: {a0: 0x89614af91443a111}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x738967db337b21f9, a1: -91}
    run: mulu zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x7acba9472982d1b5, a1: -91}
    run: mulu a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x81858ea393dbe394, a1: 0xa7dbec6993937d70}
    run: mulu a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x5d7d29a82a13c7f2, a1: 0x3ef142c1f96b3898, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      mulu a0, a1, ->discard24
      mulu a0, a1, ->discard29
      mulu a0, a1, ->discard25
      mulu a0, a1, ->discard28
      mulu a0, a1, ->discard26
      mulu a0, a1, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x9aa6fbc490754eb9, t: [0x9ea184a710d55359]}
    run: mulu t#1, a0, ->t; mulu t#1, a0, ->t
    expect: {t: [0xd64dcb752b1f3989, 0x14b88761513b5951, 0x9ea184a710d55359]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0xd3af62465bf510de, 30, 31]}
    run: mulu t#2, u#2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x7338515575c494d4, 25, 26, 27], u: [28, 29, 30]}
    run: mulu t#1, u#4, ->a0
