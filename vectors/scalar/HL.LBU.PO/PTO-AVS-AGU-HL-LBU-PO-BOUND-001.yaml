id: PTO-AVS-AGU-HL-LBU-PO-BOUND-001
summary: "HL.LBU.PO: offsets, crossings, last places"
instruction: HL.LBU.PO
origin: avs fill, with the model's results
run: hl.lbu.po [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0x661, a0: 0x30fcbef990eaadec, a3: 0x502, a4: 0xeb9f83c95836050f, a7: 0x80a, ra: 0x92e9b16b637f542e, s2: 0x8ff, s3: 0x6a5f3aa1baa080bb, s6: 0xaa2, s7: 0x709f13138440c27b, memory: {0x502: 17, 0x661: d9, 0x80a: e5, 0x8ff: 4d, 0xaa2: 5b}}
    run: hl.lbu.po [sp, a0], ->a1, a2; hl.lbu.po [a3, a4], ->a5, a6; hl.lbu.po [a7, ra<<31], ->s0, s1; hl.lbu.po [s2, s3<<22], ->s4, s5; hl.lbu.po [s6, s7.sw], ->s8, x0
    expect: {a1: 0xd9, a2: 0x30fcbef990eab44d, a5: 23, a6: 0xeb9f83c958360a11, s0: 0xe5, s1: 0xb1bfaa170000080a, s4: 77, s5: 0xa86ea8202ec008ff, s8: 91, x0: 0xffffffff8440cd1d}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0x576, a0: 0x983f8b994ea62a76, a3: 0x695, a4: 0xf006b53b48a8a35d, a7: 0x574, ra: 0x34c18faf9ef0c3b3, s2: 0x767, s3: 0x7330ef37ba761244, s6: 0x901, s7: 0x9be2b9cf78ffc0c7, memory: {0x574: e100bf, 0x695: 67, 0x767: 17, 0x901: 79}}
    run: |
      hl.lbu.po [sp, a0.sw], ->a1, a2
      hl.lbu.po [a3, a4.sw<<31], ->a5, a6
      hl.lbu.po [a7, ra.sw<<22], ->s0, s1
      hl.lbu.po [s2, s3.uw], ->s4, s5
      hl.lbu.po [s6, s7.uw], ->s8, x0
    expect: {a1: 0xbf, a2: 0x4ea62fec, a5: 103, a6: 0x245451ae80000695, s0: 0xe1, s1: 0xffe7bc30ecc00574, s4: 23, s5: 0xba7619ab, s8: 121, x0: 0x78ffc9c8}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0x44d, a0: 0xc75189194c3f86f7, a3: 0x8b3, a4: 0xb38d24f8a27a70f, a7: 0x64a, ra: 0x33135c69ba0c68b4, s2: 0x774, s3: 0xf453a7137aab8e51, s6: 0x6fa, s7: 0xf76f20e57dd0f232, memory: {0x44d: 0d, 0x64a: 49, 0x6fa: 79, 0x774: 97, 0x8b3: 79}}
    run: |
      hl.lbu.po [sp, a0.uw<<31], ->a1, a2
      hl.lbu.po [a3, a4.uw<<22], ->a5, a6
      hl.lbu.po [a7, ra.neg], ->s0, s1
      hl.lbu.po [s2, s3.neg], ->s4, s5
      hl.lbu.po [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 13, a2: 0x261fc37b8000044d, a5: 121, a6: 0x2289e9c3c008b3, s0: 73, s1: 0xcceca39645f39d96, s4: 0x97, s5: 0xbac58ec85547923, s8: 121, x0: 0x411786e7000006fa}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0x446, a0: 0x197480c9959a6e0d, memory: {0x446: 6b}}
    run: hl.lbu.po [sp, a0.neg<<22], ->a1, a2
    expect: {a1: 107, a2: 0xcd9a99647cc00446}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 1, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x53f: f1}}
    expect: {a2: 0xf1, a3: 0x540}
  - name: down across a line
    given: {a0: 0xa80, a1: -1, memory: {0xa80: 91}}
    expect: {a2: 0x91, a3: 0xa7f}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x4fff: d9}}
    expect: {a2: 0xd9, a3: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, a1: -1, memory_size: 65536, memory: {0xf000: 4d}}
    expect: {a2: 77, a3: 0xefff}
  - name: down past 0
    given: {a0: 1, a1: -2, memory: {0x1: ff}}
    expect: {a2: 0xff, a3: -1}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfff, a1: 1, ring: 1, memory: {0xfff: 49}}
    expect: {a2: 73, a3: 0x1000}
  - name: the end of an application's memory
    given: {a0: 0xbff, a1: 6, ring: 12, memory: {0xbff: 5f}}
    expect: {a2: 95, a3: 0xc05}
