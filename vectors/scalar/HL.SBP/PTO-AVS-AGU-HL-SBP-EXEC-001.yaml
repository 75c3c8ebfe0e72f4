id: PTO-AVS-AGU-HL-SBP-EXEC-001
summary: "HL.SBP: elements, lanes"
instruction: HL.SBP
origin: avs fill, with the model's results
run: hl.sbp a0, a1, [a2, a3]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x70d7beede5d1b80, a1: 0x9f2176c04a50657f, a2: 0x7c2, a3: -10, memory: {0x7b6: 8fe87f80a563}}
    expect: {memory: {0x7b8: 807f}}
  - name: the largest
    given: {a0: 0xd1fb0a9c557ffb7f, a1: 0x3faad216968c8f81, a2: 0x83e, a3: -2, memory: {0x83a: d01f807e5d63}}
    expect: {memory: {0x83c: 7f81}}
  - name: mixed bytes
    given: {a0: 0x37fb889a9ff05be4, a1: 0xd6af654e9889f91b, a2: 0xaa1, a3: -11, memory: {0xa94: 79fc1be468c6}}
    expect: {memory: {0xa96: e41b}}
  - name: their complement
    given: {a0: 0x866a065b0d77051b, a1: 0x4a4cd59fd78573e4, a2: 0x9e3, a3: 9, memory: {0x9ea: 8b99e41b2d4c}}
    expect: {memory: {0x9ec: 1be4}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 5
    given: {sp: 0x705ccbb6d56856cd, a0: 0x1a25d5270c7405d1, a1: 0x5fc, a2: 4, a3: 0x78c076a70aac0c50, a4: 0xdc70986609699ecc, a5: 0x603, a6: 14, a7: 0x4e6a54b937f54e24, ra: 0xad150ecd9c673ca2, s0: 0x624, s1: -2, s2: 0xae74cfc1080961aa, s3: 0xcc02af45cffcfe25, s4: 0x62f, s5: 0xa8eae7f63d0d39b, s6: 0x98ce1bd822ab8c99, s7: 0x638, s8: 12, x0: 0x37f609b38b99ee5f, x1: 0x95d140512866cfea, x2: 0x64f, x3: 6, memory: {0x600: 89b7, 0x611: 3d47, 0x622: 0b6b, 0x633: fb63, 0x644: 0bc9, 0x655: 75ab}}
    run: hl.sbp sp, a0, [a1, a2]; hl.sbp a3, a4, [a5, a6]; hl.sbp a7, ra, [s0, s1]; hl.sbp s2, s3, [s4, a2]; hl.sbp s5, s6, [s7, s8]; hl.sbp x0, x1, [x2, x3]
    expect: {memory: {0x600: cdd1, 0x611: 50cc, 0x622: 24a2, 0x633: aa25, 0x644: 9b99, 0x655: 5fea}}
  - name: at byte 6 to 10
    given: {sp: 0xbcc1285f835aecd8, a0: 0xe5354b2a72d2aa95, a1: 0x660, a2: 6, a3: 0x833033b699fcb8f3, a4: 0x32f8cb712d38ab6c, a5: 0x66e, a6: 9, a7: 0x7a227d5ca7dca472, ra: 0x9bb8d7e4d0ce1b11, s0: 0x67a, s1: 14, s2: 0x155177b38afca59f, s3: 0x9a523825835a901d, s4: 0x69d, s5: -4, s6: 0x4963ab210f304d5, s7: 0x433d29de46919a7b, s8: 0x6a6, x0: 4, memory: {0x666: 054d, 0x677: a39f, 0x688: 8709, 0x699: a3f9, 0x6aa: 1d33}}
    run: hl.sbp sp, a0, [a1, a2]; hl.sbp a3, a4, [a5, a6]; hl.sbp a7, ra, [s0, s1]; hl.sbp s2, s3, [s4, s5]; hl.sbp s6, s7, [s8, x0]
    expect: {memory: {0x666: d895, 0x677: f36c, 0x688: 7211, 0x699: 9f1d, 0x6aa: d57b}}
  - name: at byte 11 to 15
    given: {sp: 0x5acc41244d99773f, a0: 0x2695e61bec31c05a, a1: 0x6be, a2: -3, a3: 0x9bd1eef0c7b2859b, a4: 0xe1c267172adeb3e, a5: 0x6cf, a6: 0x581b54c519db2430, a7: 0x5cf6feb05bc1778d, ra: 0x6e2, s0: -5, s1: 0x2c01d750cfc14e85, s2: 0xd98a511b5566f59b, s3: 0x6f0, s4: -2, s5: 0x3e837ba0db161a04, s6: 0xf04b2bfbc97056e, s7: 0x701, memory: {0x6bb: 23df, 0x6cc: 1d11, 0x6dd: a1ad, 0x6ee: efa7, 0x6ff: 15e3}}
    run: hl.sbp sp, a0, [a1, a2]; hl.sbp a3, a4, [a5, a2]; hl.sbp a6, a7, [ra, s0]; hl.sbp s1, s2, [s3, s4]; hl.sbp s5, s6, [s7, s4]
    expect: {memory: {0x6bb: 3f5a, 0x6cc: 9b3e, 0x6dd: 308d, 0x6ee: 859b, 0x6ff: 046e}}
