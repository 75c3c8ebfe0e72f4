id: PTO-AVS-AGU-HL-SW-UPO-EXEC-001
summary: "HL.SW.UPO: elements, lanes"
instruction: HL.SW.UPO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sw.upo a0, [a1, a2], ->a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: 6}
  cases:
  - name: the smallest
    given: {a0: 0x3c9558df80000000, a1: 0x7e4, a2: -9, memory: {0x7e2: 7627ffffff7fb498}}
    expect: {a3: 0x7db, memory: {0x7e4: 00000080}}
  - name: the largest
    given: {a0: 0xd688a92d7fffffff, a1: 0x6a0, memory: {0x69e: ba2f00000080961f}}
    expect: {a3: 0x6a6, memory: {0x6a0: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x61b1ecdfd2415c78, a1: 0x884, a2: -2, memory: {0x882: fda587a3be2d46f5}}
    expect: {a3: 0x882, memory: {0x884: 785c41d2}}
  - name: their complement
    given: {a0: 0xa2b7eb0f2dbea387, a1: 0x454, memory: {0x452: 9a87785c41d2cbea}}
    expect: {a3: 0x45a, memory: {0x454: 87a3be2d}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x26c28c2bc2366209, a0: 0x600, a1: -13, a3: 0x84d971c86099c242, a4: 0x644, a5: 1, a7: 0xa32ac04af66d13d4, ra: 0x688, s0: -2, s2: 0x998990eebc38d1fe, s3: 0x6cc, s4: -8, memory: {0x600: 154faaf4, 0x644: f72182cd, 0x688: ff711b21, 0x6cc: edc677fb}}
    run: hl.sw.upo sp, [a0, a1], ->a2; hl.sw.upo a3, [a4, a5], ->a6; hl.sw.upo a7, [ra, s0], ->s1; hl.sw.upo s2, [s3, s4], ->s5
    expect: {a2: 0x5f3, a6: 0x645, s1: 0x686, s5: 0x6c4, memory: {0x600: 096236c2, 0x644: 42c29960, 0x688: d4136df6, 0x6cc: fed138bc}}
