id: PTO-AVS-SCALAR-HL-REMUW-PAIR-001
summary: HL.REMUW with every sign, zero and overflow
instruction: HL.REMUW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves. Only low words count, and a result is sign-extended
  given: {a2: -91, a3: -91}
  run: hl.remuw a0, a1, ->a2, a3
  cases:
  - name: positive by positive
    given: {a0: 0x90766c8563fb31a3, a1: 0xe23fd0510000014b}
    expect: {a2: 0xf4, a3: 0x4d53ad}
  - name: positive by negative
    given: {a0: 0xe36f01a97d7b7999, a1: 0x4567412dfffffe05}
    expect: {a2: 0x7d7b7999, a3: 0}
  - name: negative by positive
    given: {a0: 0x99fe86fb8c35910, a1: 0xf2a5891b0000017b}
    expect: {a2: 0x8e, a3: 0x7ccce6}
  - name: negative by negative
    given: {a0: 0x2c28a581bf619d0e, a1: 0x1166e621fffffefd}
    expect: {a2: 0xffffffffbf619d0e, a3: 0}
  - name: "-7 by 2"
    given: {a0: 0x674e3c5bfffffff9, a1: 0x8275d43f00000002}
    expect: {a2: 1, a3: 0x7ffffffc}
  - name: 7 by -2
    given: {a0: 0xb687bd2100000007, a1: 0x4053da11fffffffe}
    expect: {a2: 7, a3: 0}
  - name: an exact quotient
    given: {a0: 0x7f3afda7ffff8533, a1: 0xb44c4c95000001f3}
    expect: {a2: 0x1bc, a3: 0x83556d}
  - name: 0 by 1
    given: {a0: 0x9fa02de100000000, a1: 0xef9c945300000001}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 1"
    given: {a0: 0x5471ab29ffffffff, a1: 0xeb4694fb00000001}
    expect: {a2: 0, a3: -1}
  - name: "-1 by -1"
    given: {a0: 0x33f24b99ffffffff, a1: 0x652cdcabffffffff}
    expect: {a2: 0, a3: 1}
  - name: "-2 by -1"
    given: {a0: 0x2c028d95fffffffe, a1: 0x3cd19b97ffffffff}
    expect: {a2: -2, a3: 0}
  - name: "-1 by the largest"
    given: {a0: 0x109d9347ffffffff, a1: 0xd13461cf7fffffff}
    expect: {a2: 1, a3: 2}
  - name: the largest by 2
    given: {a0: 0xf62dee3b7fffffff, a1: 0x92d8af0b00000002}
    expect: {a2: 1, a3: 0x3fffffff}
  - name: the largest by itself
    given: {a0: 0xa8fe316f7fffffff, a1: 0x8e4d836d7fffffff}
    expect: {a2: 0, a3: 1}
  - name: the largest by the smallest
    given: {a0: 0xacd636797fffffff, a1: 0x6eba119780000000}
    expect: {a2: 0x7fffffff, a3: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps. Only low words count, and a result is sign-extended"
  given: {a2: -91, a3: -91}
  run: hl.remuw a0, a1, ->a2, a3
  cases:
  - name: 0 by 0
    given: {a0: 0x8962acd100000000, a1: 0x905ea9c900000000}
    expect: {a2: 0, a3: 0}
  - name: "-1 by 0"
    given: {a0: 0x74458bedffffffff, a1: 0x8ffd70bd00000000}
    expect: {a2: -1, a3: 0}
  - name: the largest by 0
    given: {a0: 0xa021dc537fffffff, a1: 0x93d9f89700000000}
    expect: {a2: 0x7fffffff, a3: 0}
  - name: the smallest by -1
    given: {a0: 0x4b5cd9ed80000000, a1: 0x22a34b8bffffffff}
    expect: {a2: 0xffffffff80000000, a3: 0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xabc8379474411613, 27], u: [28, 0x72df, 30, 31]}
    run: hl.remuw t#3, u#2, ->u, t
    expect: {t: [0x10315, 24, 25, 0xabc8379474411613], u: [0xcc8, 28, 0x72df, 30]}
  - name: U to T
    given: {t: [24, 25, 0x50cd, 27], u: [0x398dd5fac8d5b134, 29, 30, 31]}
    run: hl.remuw u#1, t#3, ->t, u
    expect: {t: [0x178b, 24, 25, 0x50cd], u: [0x27c4d, 0x398dd5fac8d5b134, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x67c4, a1: -91, s0: 0xcc3d6a5113e726f3}
    run: hl.remuw s0, a0, ->s0, a1
    expect: {a1: 0x311a, s0: 0x190b}
  - name: RegDst1 is SrcR
    given: {a0: 0xb2a237e76110c60f, a1: -91, s0: 0x70f6}
    run: hl.remuw a0, s0, ->a1, s0
    expect: {a1: 0x3d3, s0: 0xdbfa}
  - name: RegDst1 is SrcL
    given: {a0: 0x5912, a1: -91, s0: 0xad144be26edcb0a5}
    run: hl.remuw s0, a0, ->a1, s0
    expect: {a1: 0x5053, s0: 0x13ea1}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x425c8b812399d909}
    run: hl.remuw s0, s0, ->a0, a1
    expect: {a0: 0, a1: 1}
  - name: both results to one register
    given: {a0: 0xf5d69fa47e5884e8, a1: 0x7b9f, s0: -91}
    run: hl.remuw a0, a1, ->s0, s0
    expect: {s0: 0x105a4}
  - name: both results to one queue
    given: {a0: 0xeb8889a41ed328bc, a1: 0x4c6e}
    run: hl.remuw a0, a1, ->t, t
    expect: {t: [0x673f, 0x17aa]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x44a7, a1: -91}
    run: hl.remuw zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x2fd731892baf0389, a1: -91}
    run: hl.remuw a0, zero, ->a1, a2
    expect: {a1: 0x2baf0389, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0xbf72139034f8207c, a1: 0x4e72}
    run: hl.remuw a0, a1, ->zero, a2
    expect: {a2: 0xacdc}
  - name: RegDst1 discards
    given: {a0: 0x7c835fc1c45e99d9, a1: 0x5d19}
    run: hl.remuw a0, a1, ->a2, discard24
    expect: {a2: 0xc6f}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 0xba5dc79d682243a4, 30, 31]}
    run: hl.remuw t#4, u#2, ->a0, a1
  - name: SrcR finds no u#4
    given: {t: [0x1bf81fd25bd5e2c2, 25, 26, 27], u: [28, 29, 30]}
    run: hl.remuw t#1, u#4, ->a0, a1
