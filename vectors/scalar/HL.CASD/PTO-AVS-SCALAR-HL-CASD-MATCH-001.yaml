id: PTO-AVS-SCALAR-HL-CASD-MATCH-001
summary: HL.CASD stores where it finds what it expects
instruction: HL.CASD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Memory that equals the low bytes of SrcR gets those of SrcD
  given: {a3: -91}
  run: hl.casd [a0], a1, a2, ->a3
  cases:
  - name: the smallest
    given: {a0: 0x590, a1: 0x8000000000000000, a2: 0x7fffffffffffffff, memory: {0x58e: 5278000000000000 0080360b}}
    expect: {a3: 0x8000000000000000, memory: {0x590: ffffffffffffff7f}}
  - name: the largest
    given: {a0: 0x720, a1: 0x7fffffffffffffff, a2: 0x8000000000000000, memory: {0x71e: 096dffffffffffff ff7fcaa7}}
    expect: {a3: 0x7fffffffffffffff, memory: {0x720: 0000000000000080}}
  - name: mixed bytes
    given: {a0: 0x5a8, a1: 0x97faa20aeec450a0, a2: 0x68055df5113baf5f, memory: {0x5a6: 7f33a050c4ee0aa2 fa977281}}
    expect: {a3: 0x97faa20aeec450a0, memory: {0x5a8: 5faf3b11f55d0568}}
  - name: zero
    given: {a0: 0x7c0, a2: -1, memory: {0x7be: a450, 0x7c8: fb2f}}
    expect: {a3: 0, memory: {0x7c0: ffffffffffffffff}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x4a4743a5dd8a76bb, a2: 0x1437bec418888002, core_state: 1, memory: {0xff8: bb768adda543474a}}
    run: hl.casd.rl [a0], a1, a2, ->a3
    expect: {a3: 0x4a4743a5dd8a76bb, memory: {0xff8: 02808818c4be3714}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0xa6ae78acf986856, a2: 0xf21ae51de47c3936, core_state: 14, memory: {0xbf8: 566898cf8ae76a0a}}
    run: hl.casd.aqrl [a0], a1, a2, ->a3
    expect: {a3: 0xa6ae78acf986856, memory: {0xbf8: 36397ce41de51af2}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xf17be3155199272f, 0xa40, 27], u: [28, 29, 30, 0x97039b133ba10061], memory: {0xa40: 6100a13b139b0397}}
    run: hl.casd.aqrlf [t#3], u#4, t#2, ->u
    expect: {u: [0x97039b133ba10061, 28, 29, 30], memory: {0xa40: 2f27995115e37bf1}}
  - name: U to T
    given: {t: [24, 25, 0x8b0b7d8861e619c7, 27], u: [28, 0xcff89618b71cb10f, 30, 0x918], memory: {0x918: c719e661887d0b8b}}
    run: hl.casd.f [u#4], t#3, u#2, ->t
    expect: {t: [0x8b0b7d8861e619c7, 24, 25, 0x8b0b7d8861e619c7], memory: {0x918: 0fb11cb71896f8cf}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xbc14c1d137ebe6c9, a1: 0x777ad2d7b524824f, s0: 0xa38, memory: {0xa38: c9e6eb37d1c114bc}}
    run: hl.casd.aq [s0], a0, a1, ->s0
    expect: {s0: 0xbc14c1d137ebe6c9, memory: {0xa38: 4f8224b5d7d27a77}}
  - name: RegDst is SrcR
    given: {a0: 0x5d0, a1: 0x1ad9f645d5520b21, s0: 0xfeee75d859982672, memory: {0x5d0: 72269859d875eefe}}
    run: hl.casd.f [a0], s0, a1, ->s0
    expect: {memory: {0x5d0: 210b52d545f6d91a}}
  - name: RegDst is SrcD
    given: {a0: 0x8e8, a1: 0x6302b26765013552, s0: 0x84b2ad923683a948, memory: {0x8e8: 5235016567b20263}}
    run: hl.casd [a0], a1, s0, ->s0
    expect: {s0: 0x6302b26765013552, memory: {0x8e8: 48a9833692adb284}}
  - name: one register in every source
    given: {a0: -91, s0: 0xac0, memory: {0xac0: 9a30d3990674c861}}
    run: hl.casd.f [s0], s0, s0, ->a0
    expect: {a0: 0x61c8740699d3309a}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x9b0, a1: 0xf963d8ff71589984, a2: -91, memory: {0x9b0: e7f4fccb0d2179e1}}
    run: hl.casd.aqrlf [a0], zero, a1, ->a2
    expect: {a2: 0xe179210dcbfcf4e7}
  - name: SrcD is zero
    given: {a0: 0xab8, a1: 0xefd790faebb9eb87, a2: -91, memory: {0xab8: 87ebb9ebfa90d7ef}}
    run: hl.casd.aqrlf [a0], a1, zero, ->a2
    expect: {a2: 0xefd790faebb9eb87, memory: {0xab8: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x498, a1: 0x9f4d42324dce13f2, a2: 0x9aa51a105aaef6fa, memory: {0x498: f213ce4d32424d9f}}
    run: hl.casd.aqf [a0], a1, a2, ->zero
    expect: {memory: {0x498: faf6ae5a101aa59a}}
  - name: RegDst discards
    given: {a0: 0x9b8, a1: 0x4dd4a7ce5b03b2df, a2: 0xe1f218fb4990c37b, memory: {0x9b8: dfb2035bcea7d44d}}
    run: hl.casd.aqrl [a0], a1, a2, ->discard28
    expect: {memory: {0x9b8: 7bc39049fb18f2e1}}
