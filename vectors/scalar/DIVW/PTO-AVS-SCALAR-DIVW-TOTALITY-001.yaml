id: PTO-AVS-SCALAR-DIVW-TOTALITY-001
summary: DIVW with every sign, zero and overflow
instruction: DIVW
origin: avs fill, with the model's results
run: divw a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves. Only low words count, and a result is sign-extended
  given: {a2: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x87b11a9f617ebe8d, a1: 0xcaf5fe750000010a}
    expect: {a2: 0x5dd472}
  - name: positive by negative
    given: {a0: 0xaa253f5972bb4a1a, a1: 0x2e18c613fffffef2}
    expect: {a2: 0xffffffffff9337ab}
  - name: negative by positive
    given: {a0: 0x7c3e01c79685dff8, a1: 0xd5bd7347000001f6}
    expect: {a2: 0xffffffffffca35fe}
  - name: negative by negative
    given: {a0: 0x20026d17b342a08d, a1: 0x3f5c5493fffffe12}
    expect: {a2: 0x27c499}
  - name: "-7 by 2"
    given: {a0: 0x290e98bfffffff9, a1: 0xa0f4ef3500000002}
    expect: {a2: -3}
  - name: 7 by -2
    given: {a0: 0xf2928ca100000007, a1: 0xf295905fffffffe}
    expect: {a2: -3}
  - name: an exact quotient
    given: {a0: 0x758f416fffff8533, a1: 0xcc7215bf000001f3}
    expect: {a2: -63}
  - name: 0 by 1
    given: {a0: 0xf10d7fc900000000, a1: 0x8be785ff00000001}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: 0x3499f45bffffffff, a1: 0xbdb94f5b00000001}
    expect: {a2: -1}
  - name: "-1 by -1"
    given: {a0: 0x4e4eff93ffffffff, a1: 0x47b16d9ffffffff}
    expect: {a2: 1}
  - name: "-2 by -1"
    given: {a0: 0x3118fcd1fffffffe, a1: 0x42e876cfffffffff}
    expect: {a2: 2}
  - name: "-1 by the largest"
    given: {a0: 0x55cf48cdffffffff, a1: 0xb92c50eb7fffffff}
    expect: {a2: 0}
  - name: the largest by 2
    given: {a0: 0x92c25c997fffffff, a1: 0xbe4c410100000002}
    expect: {a2: 0x3fffffff}
  - name: the largest by itself
    given: {a0: 0xbcd1815f7fffffff, a1: 0xec54dd437fffffff}
    expect: {a2: 1}
  - name: the largest by the smallest
    given: {a0: 0x9b6791057fffffff, a1: 0x11c76d2d80000000}
    expect: {a2: 0}
  - name: the smallest by 1
    given: {a0: 0xd08f8b580000000, a1: 0xd072f69b00000001}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest by 3
    given: {a0: 0x6553855b80000000, a1: 0x89aa101f00000003}
    expect: {a2: 0xffffffffd5555556}
  - name: a wide divisor
    given: {a0: 0x8b946b0f45e3e58b, a1: 0xf7f28a1f0045374d}
    expect: {a2: 0x102}
  - name: a small negative by a larger
    given: {a0: 0x336a7b1dfffffffd, a1: 0x91edf5b700000007}
    expect: {a2: 0}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: -1}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 1}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0xffffffff80000000}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps. Only low words count, and a result is sign-extended"
  given: {a2: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0xdd59322f00000000, a1: 0xec6cd4c300000000}
    expect: {a2: 0}
  - name: "-1 by 0"
    given: {a0: 0x2325ab7dffffffff, a1: 0xf6b4495b00000000}
    expect: {a2: 0}
  - name: the largest by 0
    given: {a0: 0xa505939d7fffffff, a1: 0x94b7f62d00000000}
    expect: {a2: 0}
  - name: the smallest by -1
    given: {a0: 0x4a85448b80000000, a1: 0x68bd21dffffffff}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest by 0
    given: {a0: 0xffffffff80000000}
    expect: {a2: 0}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8db329c95801b58c], u: [28, 29, 30, 0x5461]}
    run: divw t#4, u#4, ->u
    expect: {u: [0x10b01, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x7784], u: [28, 29, 30, 0x9021181f90ff9fe0], core_state: 0x1f00000002, memory: {0x3f0: a55a}}
    run: divw u#4, t#4, ->t
    expect: {t: [0xffffffffffff123d, 24, 25, 26]}
  - name: U to U
    given: {u: [0x5e0c1a9a09e1a686, 0x72b3]}
    run: divw u#1, u#2, ->u
    expect: {u: [0x160d, 0x5e0c1a9a09e1a686, 0x72b3]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x49b9, x3: 0x5aa55a6f4692a4ce}
    run: divw x3, a0, ->x3
    expect: {x3: 0xf50f}
  - name: RegDst is SrcR
    given: {a0: 0x95566835f77dfafa, x3: 0x6042}
    run: divw a0, x3, ->x3
    expect: {x3: 0xffffffffffffe960}
  - name: one register in every source
    given: {a0: -91, x3: 0xbc87bc3802a480e4}
    run: divw x3, x3, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4b8a, a1: -91}
    run: divw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xc3fb63927a215be1, a1: -91}
    run: divw a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0xce35bab0043aa860, a1: 0x5a20}
    run: divw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xeaf418612a41a886, a1: 0x504c, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      divw a0, a1, ->discard25
      divw a0, a1, ->discard27
      divw a0, a1, ->discard29
      divw a0, a1, ->discard26
      divw a0, a1, ->discard24
      divw a0, a1, ->discard28
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x9be9fa82c4ac7f53, 30, 31]}
    run: divw t#3, u#2, ->a0
  - name: SrcR finds no u#4
    given: {t: [0x85911e1784f83948, 25, 26, 27], u: [28, 29, 30]}
    run: divw t#1, u#4, ->a0
