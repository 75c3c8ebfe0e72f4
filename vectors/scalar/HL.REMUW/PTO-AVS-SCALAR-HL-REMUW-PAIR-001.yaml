id: PTO-AVS-SCALAR-HL-REMUW-PAIR-001
summary: HL.REMUW with every sign, zero and overflow
instruction: HL.REMUW
origin: avs fill, with the model's results
run: hl.remuw a0, a1, ->a2, a3
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves. Only low words count, and a result is sign-extended
  given: {a2: -91, a3: -91}
  cases:
  - name: positive by positive
    given: {a0: 0xe23fd05163fb31a3, a1: 0xe36f01a90000014b}
    expect: {a2: 0xf4, a3: 0x4d53ad}
  - name: positive by negative
    given: {a0: 0xc567412d7d7b7999, a1: 0x99fe86ffffffe05}
    expect: {a2: 0x7d7b7999, a3: 0}
  - name: negative by positive
    given: {a0: 0x72a5891bb8c35910, a1: 0xac28a5810000017b}
    expect: {a2: 0x8e, a3: 0x7ccce6}
  - name: negative by negative
    given: {a0: 0x1166e621bf619d0e, a1: 0x674e3c5bfffffefd}
    expect: {a2: 0xffffffffbf619d0e, a3: 0}
  - name: "-7 by 2"
    given: {a0: 0x275d43ffffffff9, a1: 0xb687bd2100000002}
    expect: {a2: 1, a3: 0x7ffffffc}
  - name: 7 by -2
    given: {a0: 0xc053da1100000007, a1: 0x7f3afda7fffffffe}
    expect: {a2: 7, a3: 0}
  - name: an exact quotient
    given: {a0: 0x344c4c95ffff8533, a1: 0x9fa02de1000001f3}
    expect: {a2: 0x1bc, a3: 0x83556d}
  - name: 0 by 1
    given: {a0: 0xef9c945300000000, a1: 0xd471ab2900000001}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: 0x6b4694fbffffffff, a1: 0xb3f24b9900000001}
    expect: {a2: 0, a3: -1}
  - name: "-1 by -1"
    given: {a0: 0x652cdcabffffffff, a1: 0x2c028d95ffffffff}
    expect: {a2: 0, a3: 1}
  - name: "-2 by -1"
    given: {a0: 0x3cd19b97fffffffe, a1: 0x109d9347ffffffff}
    expect: {a2: -2, a3: 0}
  - name: "-1 by the largest"
    given: {a0: 0x513461cfffffffff, a1: 0xf62dee3b7fffffff}
    expect: {a2: 1, a3: 2}
  - name: the largest by 2
    given: {a0: 0x92d8af0b7fffffff, a1: 0xa8fe316f00000002}
    expect: {a2: 1, a3: 0x3fffffff}
  - name: the largest by itself
    given: {a0: 0x8e4d836d7fffffff, a1: 0xacd636797fffffff}
    expect: {a2: 0, a3: 1}
  - name: the largest by the smallest
    given: {a0: 0xeeba11977fffffff, a1: 0x962acd180000000}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: the smallest by 1
    given: {a0: 0x105ea9c980000000, a1: 0xf4458bed00000001}
    expect: {a2: 0, a3: 0xffffffff80000000}
  - name: the smallest by 3
    given: {a0: 0xffd70bd80000000, a1: 0xa021dc5300000003}
    expect: {a2: 2, a3: 0x2aaaaaaa}
  - name: a wide divisor
    given: {a0: 0x93d9f8977a0c8b09, a1: 0xcb5cd9ed00641d9b}
    expect: {a2: 0x87621, a3: 0x138}
  - name: a small negative by a larger
    given: {a0: 0x22a34b8bfffffffd, a1: 0xaeb7299100000007}
    expect: {a2: 1, a3: 0x24924924}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0, a3: -1}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0, a3: 1}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0, a3: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1, a3: 0}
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
    given: {a0: 0xe087544900000000, a1: 0xf441161300000000}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 0"
    given: {a0: 0x189976adffffffff, a1: 0xe27e915500000000}
    expect: {a2: -1, a3: 0}
  - name: the largest by 0
    given: {a0: 0x8b01d36d7fffffff, a1: 0xc8d5b13500000000}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: the smallest by -1
    given: {a0: 0x1f13547380000000, a1: 0x4c3d6a51ffffffff}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: the smallest by 0
    given: {a0: 0xffffffff80000000}
    expect: {a2: 0xffffffff80000000, a3: 0}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 7, a3: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xdfc5ef3cad144be2], u: [28, 29, 30, 0x5bb7]}
    run: hl.remuw t#4, u#4, ->u, t
    expect: {t: [0x1e31b, 24, 25, 26], u: [0x5a95, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x7b9f], u: [28, 29, 30, 0xf5d69fa47e5884e8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.remuw u#4, t#4, ->t, u
    expect: {t: [0x380c, 24, 25, 26], u: [0x105a4, 28, 29, 30]}
  - name: U to U
    given: {u: [0xeb8889a41ed328bc, 0x4c6e]}
    run: hl.remuw u#1, u#2, ->u, u
    expect: {u: [0x673f, 0x17aa, 0xeb8889a41ed328bc, 0x4c6e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x428a, a1: -91, x3: 0x51ae9072129cfd9f}
    run: hl.remuw x3, a0, ->x3, a1
    expect: {a1: 0x479c, x3: 0x2b87}
  - name: RegDst1 is SrcR
    given: {a0: 0x8da3584a51af39e9, a1: -91, x3: 0x5495}
    run: hl.remuw a0, x3, ->a1, x3
    expect: {a1: 0x4d27, x3: 0xf73a}
  - name: RegDst1 is SrcL
    given: {a0: 0x6dc5, a1: -91, x3: 0x863ac2581044cefb}
    run: hl.remuw x3, a0, ->a1, x3
    expect: {a1: 0x6d4b, x3: 0x25f0}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x511819523a36132f}
    run: hl.remuw x3, x3, ->a0, a1
    expect: {a0: 0, a1: 1}
  - name: both results to one register
    given: {a0: 0xfe368a9288a47e75, a1: 0x7061, x3: -91}
    run: hl.remuw a0, a1, ->x3, x3
    expect: {x3: 0x13745}
  - name: both results to one queue
    given: {a0: 0x4926f383aaf3c199, a1: 0x7c61}
    run: hl.remuw a0, a1, ->t, t
    expect: {t: [0x15fdb, 0x5b9e]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x5680, a1: -91, a2: -91}
    run: hl.remuw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x34f8207c39c9a3f4, a1: -91, a2: -91}
    run: hl.remuw a0, zero, ->a1, a2
    expect: {a1: 0x39c9a3f4, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0xdfe0c5a725a2e84c, a1: 0x693a, a2: -91}
    run: hl.remuw a0, a1, ->zero, a2
    expect: {a2: 0x5b90}
  - name: RegDst1 is zero
    given: {a0: 0xf1f3401f723d1c89, a1: 0x517f, a2: -91}
    run: hl.remuw a0, a1, ->a2, zero
    expect: {a2: 0x1c63}
  - name: discard codes
    given: {a0: 0x76419676df2e0721, a1: 0x64d3, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.remuw a0, a1, ->discard27, discard29
      hl.remuw a0, a1, ->discard26, discard24
      hl.remuw a0, a1, ->discard25, discard28
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x49e8cc0d20e4877c, 30, 31]}
    run: hl.remuw t#2, u#2, ->a0, a1
  - name: SrcR finds no u#1
    given: {t: [0xc6e76c7609465f70, 25, 26, 27]}
    run: hl.remuw t#1, u#1, ->a0, a1
