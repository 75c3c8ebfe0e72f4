id: PTO-AVS-SCALAR-MULW-PRODUCT-001
summary: MULW at the limits of its factors
instruction: MULW
origin: avs fill, with the model's results
run: mulw a0, a1, ->a2
cases:
- rule: The product is cut to its low half. Only low words count, and a result is sign-extended
  given: {a2: -91}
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
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: -1}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0}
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
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x9f3abc5dabb655ae], u: [28, 29, 30, 0x60f689018e547e4c]}
    run: mulw t#4, u#4, ->u
    expect: {u: [0x596513a8, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xa979add036cbfe16], u: [28, 29, 30, 0x9f8d42bfdbc5c00b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: mulw u#4, t#4, ->t
    expect: {t: [0xffffffffb2426af2, 24, 25, 26]}
  - name: U to U
    given: {u: [0x3f8db75f8c852258, 0x3f9a01ba9778dbca]}
    run: mulw u#1, u#2, ->u
    expect: {u: [0xffffffffc6ae6170, 0x3f8db75f8c852258, 0x3f9a01ba9778dbca]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x51a3b1531b266b68, x3: 0xb326e768fecb41ce}
    run: mulw x3, a0, ->x3
    expect: {x3: 0xfffffffff5a7d5b0}
  - name: RegDst is SrcR
    given: {a0: 0xe752d10b3f9cf059, x3: 0xda97d56b1f640b77}
    run: mulw a0, x3, ->x3
    expect: {x3: 0xfffffffffa0b8c5f}
  - name: one register in every source
    given: {a0: -91, x3: 0x4095d89f034eb73b}
    run: mulw x3, x3, ->a0
    expect: {a0: 0xffffffff8d196799}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xa502912acf5b5284, a1: -91}
    run: mulw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xb2138bbc2ce5272e, a1: -91}
    run: mulw a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0xc98eebc64557e65d, a1: 0x76de991929df2a19}
    run: mulw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x5af19388101e29b1, a1: 0x9d1c6ceb1ef761e, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      mulw a0, a1, ->discard28
      mulw a0, a1, ->discard26
      mulw a0, a1, ->discard25
      mulw a0, a1, ->discard27
      mulw a0, a1, ->discard24
      mulw a0, a1, ->discard29
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xb12df33bedc87a40, t: [0x288d16fd10356eab]}
    run: mulw t#1, a0, ->t; mulw t#1, a0, ->t
    expect: {t: [0x2fb5b000, 0x48b128c0, 0x288d16fd10356eab]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xc37245b6a20b6611, 30, 31]}
    run: mulw t#1, u#2, ->a0
  - name: SrcR finds no u#1
    given: {t: [0x6bc5544c2a7486cd, 25, 26, 27]}
    run: mulw t#1, u#1, ->a0
