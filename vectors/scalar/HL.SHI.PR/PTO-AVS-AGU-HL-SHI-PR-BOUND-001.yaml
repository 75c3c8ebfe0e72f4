id: PTO-AVS-AGU-HL-SHI-PR-BOUND-001
summary: "HL.SHI.PR: offsets, crossings, last places"
instruction: HL.SHI.PR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.shi.pr a0, [a1, 1], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x5a3ec38f5dd8c975, a0: 0x878, a2: 0x3d2499feb3c22067, a3: 0xa6a, a5: 0xc136a46c3edb58c, a6: 0x488, ra: 0x6c4f3697f036213a, s0: 0xfffffffffffe064a, s2: 0xaee5f13e581d8a34, s3: 0x20716, memory: {0x486: f1ca, 0x648: 0d92, 0x716: 0747, 0x878: 77ad, 0xa6c: e780}}
    run: hl.shi.pr sp, [a0, 0], ->a1; hl.shi.pr a2, [a3, 1], ->a4; hl.shi.pr a5, [a6, -1], ->a7; hl.shi.pr ra, [s0, 0xffff], ->s1; hl.shi.pr s2, [s3, -0x10000], ->s4
    expect: {a1: 0x878, a4: 0xa6c, a7: 0x486, s1: 0x648, s4: 0x716, memory: {0x486: 8cb5, 0x648: 3a21, 0x716: 348a, 0x878: 75c9, 0xa6c: 6720}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0xe7d51f6075d38c33, a1: 0x53e, memory: {0x540: 9d13}}
    expect: {a2: 0x540, memory: {0x540: 338c}}
  - name: down across a line
    given: {a0: 0x34f175891bec5cc9, a1: 0xa80, memory: {0xa7e: 0d30}}
    run: hl.shi.pr a0, [a1, -1], ->a2
    expect: {a2: 0xa7e, memory: {0xa7e: c95c}}
  - name: up across a page
    given: {a0: 0x5d024c44fb6ce4f1, a1: 0x4ffe, memory_size: 32768, memory: {0x5000: 6564}}
    expect: {a2: 0x5000, memory: {0x5000: f1e4}}
  - name: down across a page
    given: {a0: 0xa91b0680bc40c150, a1: 0xf000, memory_size: 65536, memory: {0xeffe: 359a}}
    run: hl.shi.pr a0, [a1, -1], ->a2
    expect: {a2: 0xeffe, memory: {0xeffe: 50c1}}
  - name: up past the top
    given: {a0: 0x16a632df1f4a2712, a1: -2, memory: {0x2: 4d7d}}
    run: hl.shi.pr a0, [a1, 2], ->a2
    expect: {a2: 2, memory: {0x2: 1227}}
- rule: The last bytes that a ring may reach are like any others
  run: hl.shi.pr a0, [a1, 8], ->a2
  cases:
  - name: the end of memory
    given: {a0: 0x5817ecfc8e409f1d, a1: 0xfee, ring: 1, memory: {0xffe: 953b}}
    expect: {a2: 0xffe, memory: {0xffe: 1d9f}}
  - name: the end of an application's memory
    given: {a0: 0xc6dd2cab85b18662, a1: 0xbee, ring: 2, memory: {0xbfe: 4b04}}
    expect: {a2: 0xbfe, memory: {0xbfe: 6286}}
