id: PTO-AVS-SCALAR-HL-DIVUW-PAIR-001
summary: HL.DIVUW with every sign, zero and overflow
instruction: HL.DIVUW
origin: avs fill, with the model's results
run: hl.divuw a0, a1, ->a2, a3
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves. Only low words count, and a result is sign-extended
  given: {a2: -91, a3: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x899bd997406f3354, a1: 0x83ae5f69000001ff}
    expect: {a2: 0x2047bd, a3: 0x111}
  - name: positive by negative
    given: {a0: 0x8d6760ff77e8b360, a1: 0x48586a15fffffe73}
    expect: {a2: 0, a3: 0x77e8b360}
  - name: negative by positive
    given: {a0: 0x32ab2fcbb192cb56, a1: 0xf93c40470000014c}
    expect: {a2: 0x88ec90, a3: 0x96}
  - name: negative by negative
    given: {a0: 0x480839d187bccc19, a1: 0x6fc65a77fffffeed}
    expect: {a2: 0, a3: 0xffffffff87bccc19}
  - name: "-7 by 2"
    given: {a0: 0x4dcafccffffffff9, a1: 0x8c9a47c300000002}
    expect: {a2: 0x7ffffffc, a3: 1}
  - name: 7 by -2
    given: {a0: 0xa227c01b00000007, a1: 0x47eb1193fffffffe}
    expect: {a2: 0, a3: 7}
  - name: an exact quotient
    given: {a0: 0x5eeb21f7ffff8533, a1: 0xa6cd19c5000001f3}
    expect: {a2: 0x83556d, a3: 0x1bc}
  - name: 0 by 1
    given: {a0: 0xd302f1a500000000, a1: 0xa6a7198500000001}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: 0x1fcaaef1ffffffff, a1: 0xa418c66700000001}
    expect: {a2: -1, a3: 0}
  - name: "-1 by -1"
    given: {a0: 0x392283b7ffffffff, a1: 0x6b3ebb69ffffffff}
    expect: {a2: 1, a3: 0}
  - name: "-2 by -1"
    given: {a0: 0x3f74d4ebfffffffe, a1: 0x4af6ac9ffffffff}
    expect: {a2: 0, a3: -2}
  - name: "-1 by the largest"
    given: {a0: 0x1412b28dffffffff, a1: 0xb07580e17fffffff}
    expect: {a2: 2, a3: 1}
  - name: the largest by 2
    given: {a0: 0x891d1b797fffffff, a1: 0xa3067c8d00000002}
    expect: {a2: 0x3fffffff, a3: 1}
  - name: the largest by itself
    given: {a0: 0xb94ecd197fffffff, a1: 0xded4de957fffffff}
    expect: {a2: 1, a3: 0}
  - name: the largest by the smallest
    given: {a0: 0xea14fea37fffffff, a1: 0x6e1fa1d180000000}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: the smallest by 1
    given: {a0: 0x78234c9580000000, a1: 0x97dd7ce100000001}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: the smallest by 3
    given: {a0: 0x2f5303bb80000000, a1: 0x94eaa55b00000003}
    expect: {a2: 0x2aaaaaaa, a3: 2}
  - name: a wide divisor
    given: {a0: 0xbb757c895b36390f, a1: 0xbdad331b007839a4}
    expect: {a2: 0xc2, a3: 0x1a8ac7}
  - name: a small negative by a larger
    given: {a0: 0x5effd773fffffffd, a1: 0xb87f196100000007}
    expect: {a2: 0x24924924, a3: 1}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: -1, a3: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 1, a3: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0, a3: 0xffffffff80000000}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0, a3: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0, a3: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0, a3: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps. Only low words count, and a result is sign-extended"
  given: {a2: -91, a3: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0x8b9522f300000000, a1: 0xffba95ef00000000}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 0"
    given: {a0: 0x6097d87fffffffff, a1: 0xd891983d00000000}
    expect: {a2: 0, a3: -1}
  - name: the largest by 0
    given: {a0: 0xf2b264437fffffff, a1: 0x98bfc41500000000}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: the smallest by -1
    given: {a0: 0x6596ce0580000000, a1: 0x596f3a01ffffffff}
    expect: {a2: 0, a3: 0xffffffff80000000}
  - name: the smallest by 0
    given: {a0: 0xffffffff80000000}
    expect: {a2: 0, a3: 0xffffffff80000000}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 0, a3: 7}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x1dbf420905491769], u: [28, 29, 30, 0x5376]}
    run: hl.divuw t#4, u#4, ->u, t
    expect: {t: [0x1c85, 24, 25, 26], u: [0x1036, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x6518], u: [28, 29, 30, 0xd356c789acd34205], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.divuw u#4, t#4, ->t, u
    expect: {t: [0x1b5a5, 24, 25, 26], u: [0x218d, 28, 29, 30]}
  - name: U to U
    given: {u: [0xd6cc239c6ad2ffd5, 0x6832]}
    run: hl.divuw u#1, u#2, ->u, u
    expect: {u: [0x34fb, 0x10675, 0xd6cc239c6ad2ffd5, 0x6832]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x4c9e, a1: -91, x3: 0x78da5ecf44382bf3}
    run: hl.divuw x3, a0, ->x3, a1
    expect: {a1: 0x3dd3, x3: 0xe3f0}
  - name: RegDst1 is SrcR
    given: {a0: 0x1c494e5039320426, a1: -91, x3: 0x54d5}
    run: hl.divuw a0, x3, ->a1, x3
    expect: {a1: 0xac99, x3: 0x34d9}
  - name: RegDst1 is SrcL
    given: {a0: 0x4648, a1: -91, x3: 0x6222030e5ad10d13}
    run: hl.divuw x3, a0, ->a1, x3
    expect: {a1: 0x14acc, x3: 0x3bb3}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x6dbf505e696d3259}
    run: hl.divuw x3, x3, ->a0, a1
    expect: {a0: 1, a1: 0}
  - name: both results to one register
    given: {a0: 0xab8143430370ad81, a1: 0x7a1f, x3: -91}
    run: hl.divuw a0, a1, ->x3, x3
    expect: {x3: 0x11f7}
  - name: both results to one queue
    given: {a0: 0xfa8972b23363c8f2, a1: 0x6d04}
    run: hl.divuw a0, a1, ->t, t
    expect: {t: [0x3d3e, 0x78ad]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6c0e, a1: -91, a2: -91}
    run: hl.divuw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xc545a09354b55470, a1: -91, a2: -91}
    run: hl.divuw a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0x54b55470}
  - name: RegDst0 is zero
    given: {a0: 0x7ebc086b0eb735b9, a1: 0x7467, a2: -91}
    run: hl.divuw a0, a1, ->zero, a2
    expect: {a2: 0xc4e}
  - name: RegDst1 is zero
    given: {a0: 0xb53c307e27d9ced1, a1: 0x48a0, a2: -91}
    run: hl.divuw a0, a1, ->a2, zero
    expect: {a2: 0x8c78}
  - name: discard codes
    given: {a0: 0x3c261335c972b4d6, a1: 0x4b6d, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.divuw a0, a1, ->discard24, discard25
      hl.divuw a0, a1, ->discard28, discard27
      hl.divuw a0, a1, ->discard29, discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x5b859f776e58e5ca, 30, 31]}
    run: hl.divuw t#3, u#2, ->a0, a1
  - name: SrcR finds no u#1
    given: {t: [0xeff3c81a7c321fa5, 25, 26, 27]}
    run: hl.divuw t#1, u#1, ->a0, a1
