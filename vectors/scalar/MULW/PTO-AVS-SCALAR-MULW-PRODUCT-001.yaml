id: PTO-AVS-SCALAR-MULW-PRODUCT-001
summary: MULW at the limits of its factors
instruction: MULW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The product is cut to its low half. Only low words count, and a result is sign-extended
  given: {a2: -91}
  run: mulw a0, a1, ->a2
  cases:
  - name: zeros
    given: {a0: 0xd841cde500000000, a1: 0xcd4a4c6f00000000}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x5c9656efffffffff, a1: 0x788513ddffffffff}
    expect: {a2: 1}
  - name: 0 and -1
    given: {a0: 0xdf0a6cd900000000, a1: 0x79aa0733ffffffff}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: 0x7ca98d09ffffffff, a1: 0xc0392cd900000000}
    expect: {a2: 0}
  - name: "-1 and 1"
    given: {a0: 0x71f28babffffffff, a1: 0xc2102bc900000001}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0x9b6125017fffffff, a1: 0xee78ae3900000001}
    expect: {a2: 0x7fffffff}
  - name: the largest and the smallest
    given: {a0: 0x83a2892b7fffffff, a1: 0x62ca401180000000}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest and the largest
    given: {a0: 0x7c0b995780000000, a1: 0xea70adf37fffffff}
    expect: {a2: 0xffffffff80000000}
  - name: equal upper halves
    given: {a0: 0xd662abe55bf07fff, a1: 0xd97366f35bf08001}
    expect: {a2: 0x3fffffff}
  - name: positive and negative
    given: {a0: 0xca36707977a37b4e, a1: 0x3061df19a54745a8}
    expect: {a2: 0xc26f130}
  - name: negative and positive
    given: {a0: 0x3ae0df4181da0990, a1: 0xa235146b5fc45bf3}
    expect: {a2: 0xffffffff859d43b0}
  - name: 1 and -1
    given: {a0: 0x8265db1500000001, a1: 0xf654cc9ffffffff}
    expect: {a2: -1}
  - name: "-1 and 2"
    given: {a0: 0x7af75659ffffffff, a1: 0xa7a98efd00000002}
    expect: {a2: -2}
  - name: the smallest and -1
    given: {a0: 0x2f90a5380000000, a1: 0x6c84cec9ffffffff}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest twice
    given: {a0: 0x28ff308b80000000, a1: 0x3d52636980000000}
    expect: {a2: 0}
  - name: the largest twice
    given: {a0: 0xd8402d177fffffff, a1: 0xe2f812617fffffff}
    expect: {a2: 1}
  - name: both negative
    given: {a0: 0x14252fa591ade5e6, a1: 0x4c8e69edb937322b}
    expect: {a2: 0x98689a2}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8e547e4c9f3abc5d], u: [28, 29, 0xd683c19860f68901, 31]}
    run: mulw t#4, u#3, ->u
    expect: {u: [0xffffffffef66815d, 28, 29, 0xd683c19860f68901]}
  - name: U to T
    given: {t: [24, 0xa979add036cbfe16, 26, 27], u: [0x9f8d42bfdbc5c00b, 29, 30, 31]}
    run: mulw u#1, t#2, ->t
    expect: {t: [0xffffffffb2426af2, 24, 0xa979add036cbfe16, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x3f9a01ba9778dbca, s0: 0x3f8db75f8c852258}
    run: mulw s0, a0, ->s0
    expect: {s0: 0xffffffffc6ae6170}
  - name: RegDst is SrcR
    given: {a0: 0xb326e768fecb41ce, s0: 0x51a3b1531b266b68}
    run: mulw a0, s0, ->s0
    expect: {s0: 0xfffffffff5a7d5b0}
  - name: one register in every source
    given: {a0: -91, s0: 0xda97d56b1f640b77}
    run: mulw s0, s0, ->a0
    expect: {a0: 0xffffffffc77b7151}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xcf5b5284bab0a943, a1: -91}
    run: mulw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x2ce5272e4f9d83fc, a1: -91}
    run: mulw a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x4557e65d1de33a46, a1: 0x29df2a19c98eebc6}
    run: mulw a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x956941078f3a6350, a1: 0xa92e568ef64320ad}
    run: mulw a0, a1, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x317ab039a26f7254, t: [0xf795301fb69e2d65]}
    run: mulw t#1, a0, ->t; mulw t#1, a0, ->t
    expect: {t: [0xffffffff98633fd0, 0xfffffffff4e8df24, 0xf795301fb69e2d65]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x732ca035f27859e0, 30, 31]}
    run: mulw t#3, u#2, ->a0
  - name: SrcR finds no u#1
    given: {t: [0xedc87a40288d16fd, 25, 26, 27]}
    run: mulw t#1, u#1, ->a0
