id: PTO-AVS-AGU-SB-EXEC-001
summary: "SB: elements, lanes"
instruction: SB
origin: avs fill, with the model's results
run: sb a0, [a1, a2]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x72ad09bd2dece980, a1: 0x5e8, a2: 11, memory: {0x5f1: 479f7f59cf}}
    expect: {memory: {0x5f3: 80}}
  - name: the largest
    given: {a0: 0x876aed4ea945fb7f, a1: 0x6ee, a2: 9, memory: {0x6f5: 2e8280345b}}
    expect: {memory: {0x6f7: 7f}}
  - name: mixed bytes
    given: {a0: 0x6c25d47860b89ddd, a1: 0x44b, a2: -1, memory: {0x448: 347c2295a4}}
    expect: {memory: {0x44a: dd}}
  - name: their complement
    given: {a0: 0xe1e080ad089edd22, a1: 0xaea, a2: 3, memory: {0xaeb: d5f2dd2da7}}
    expect: {memory: {0xaed: 22}}
- rule: An element may lie in any lane of a wide bus
  given: {a7: 9}
  cases:
  - name: at byte 0 to 7
    given: {sp: 0xe6f80eef5f683196, a0: 0x5f8, a1: 8, a2: 0x2ab8d5f99a03731, a3: 0x60f, a4: 2, a5: 0xb2afb721ff769964, a6: 0x619, ra: 0xd8c6c3476d225a02, s0: 0x638, s1: -5, s2: 0x3f68431218fa5c0d, s3: 12, s4: 0xdc1c5dcf77f19698, s5: 0x64e, s6: 7, s7: 0xf994f87ac12066bd, s8: 0x66f, x0: -9, x1: 0x6bbda5603233019b, x2: 0x681, x3: -10, memory: {0x600: 07, 0x611: cb, 0x622: 6f, 0x633: 87, 0x644: df, 0x655: 09, 0x666: ed, 0x677: 2b}}
    run: sb sp, [a0, a1]; sb a2, [a3, a4]; sb a5, [a6, a7]; sb ra, [s0, s1]; sb s2, [s0, s3]; sb s4, [s5, s6]; sb s7, [s8, x0]; sb x1, [x2, x3]
    expect: {memory: {0x600: 96, 0x611: 31, 0x622: 64, 0x633: 02, 0x644: 0d, 0x655: 98, 0x666: bd, 0x677: 9b}}
  - name: at byte 8 to 15
    given: {sp: 0xaed8bbd3eba6ae2a, a0: 0x67e, a1: 10, a2: 0x5b20b63148850c3e, a3: 0x69b, a4: -2, a5: 0xe6728f2851508518, a6: 0x6a1, ra: 0x424ce5429136fb11, s0: 0x6c6, s1: -11, s2: 0xcb1a7521e80f64e5, s3: 0x6cf, s4: -3, s5: 0xb0fe4d50aac15127, s6: 0x6e8, s7: 0xe9404f4dd19b5940, s8: 0x6f1, x0: 0xe5c48a7ee98c5970, x1: 14, memory: {0x688: 91, 0x699: 7f, 0x6aa: 23, 0x6bb: 33, 0x6cc: f5, 0x6dd: 61, 0x6ee: 5d, 0x6ff: 65}}
    run: sb sp, [a0, a1]; sb a2, [a3, a4]; sb a5, [a6, a7]; sb ra, [s0, s1]; sb s2, [s3, s4]; sb s5, [s6, s1]; sb s7, [s8, s4]; sb x0, [s8, x1]
    expect: {memory: {0x688: 2a, 0x699: 3e, 0x6aa: 18, 0x6bb: 11, 0x6cc: e5, 0x6dd: 27, 0x6ee: 40, 0x6ff: 70}}
