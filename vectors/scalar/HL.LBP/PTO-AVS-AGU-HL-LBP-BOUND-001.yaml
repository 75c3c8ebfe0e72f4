id: PTO-AVS-AGU-HL-LBP-BOUND-001
summary: "HL.LBP: offsets, crossings, last places"
instruction: HL.LBP
origin: avs fill, with the model's results
run: hl.lbp [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0x91a493a85818974a, a0: 0x6e5b6c57a7e76e8d, a3: 0x21f16acab00ba5b1, a4: 0xde0e95354ff4628a, a7: 0x571e39578000078b, ra: 0xa757048951c38d51, s2: 0xfe284057c3f4142f, s3: 0x5401d7bfa83c0bf4, s6: 0x5bd89e10, s7: 0x1f953e0da42769bf, memory: {0x5d7: ebe7, 0x78b: 0d27, 0x7cf: 3739, 0x82f: fbff, 0x83b: 418b}}
    run: hl.lbp [sp, a0], ->a1, a2; hl.lbp [a3, a4], ->a5, a6; hl.lbp [a7, ra<<31], ->s0, s1; hl.lbp [s2, s3<<8], ->s4, s5; hl.lbp [s6, s7.sw], ->s8, x0
    expect: {a1: -21, a2: -25, a5: 65, a6: -117, s0: 13, s1: 39, s4: -5, s5: -1, s8: 55, x0: 57}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0xffffffffa2939200, a0: 0xb1a428db5d6c7282, a3: 0xc0a5f1c680000873, a4: 0xf04cc1b97eb41c73, a7: 0x4000391078, ra: 0x442e2ef1bfffc6f5, s2: 0xffffffff60b0479d, s3: 0x22477c4d9f4fbd1e, s6: 0xffffffff938dbe23, s7: 0xfbf5b8036c724aa7, memory: {0x482: 5ba7, 0x4bb: 97c7, 0x578: 4379, 0x873: db3b, 0x8ca: 8bd7}}
    run: hl.lbp [sp, a0.sw], ->a1, a2; hl.lbp [a3, a4.sw<<31], ->a5, a6; hl.lbp [a7, ra.sw<<8], ->s0, s1; hl.lbp [s2, s3.uw], ->s4, s5; hl.lbp [s6, s7.uw], ->s8, x0
    expect: {a1: 91, a2: -89, a5: -37, a6: 59, s0: 67, s1: 121, s4: -105, s5: -57, s8: -117, x0: -41}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0xcc6ee85300000812, a0: 0x946036a167222f5a, a3: 0xffffff78a3b551f7, a4: 0x59d8db8b875c4ab9, a7: 0x25f965b780a658b7, ra: 0x25f965b780a65384, s2: 0xa2441dbb466bb628, s3: 0xa2441dbb466bb0d9, s6: 0xa4b305d800000728, s7: 0x8e307b1b49660bb0, memory: {0x533: fde5, 0x54f: 03db, 0x728: 496d, 0x812: 0559, 0xaf7: b92d}}
    run: |
      hl.lbp [sp, a0.uw<<31], ->a1, a2
      hl.lbp [a3, a4.uw<<8], ->a5, a6
      hl.lbp [a7, ra.neg], ->s0, s1
      hl.lbp [s2, s3.neg], ->s4, s5
      hl.lbp [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 5, a2: 89, a5: -71, a6: 45, s0: -3, s1: -27, s4: 3, s5: -37, s8: 73, x0: 109}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0x9e0d83b4ba4f2fac, a0: 0x409e0d83b4ba4f26, memory: {0x9ac: eb67}}
    run: hl.lbp [sp, a0.neg<<8], ->a1, a2
    expect: {a1: -21, a2: 103}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 1, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x540: 69cb}}
    expect: {a2: 105, a3: -53}
  - name: down across a line
    given: {a0: 0xa80, a1: -1, memory: {0xa7f: 1fef}}
    expect: {a2: 31, a3: -17}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x5000: 5d4d}}
    expect: {a2: 93, a3: 77}
  - name: down across a page
    given: {a0: 0xf000, a1: -1, memory_size: 65536, memory: {0xefff: 4d9f}}
    expect: {a2: 77, a3: -97}
  - name: up past the top
    given: {a0: -1, a1: 2, memory: {0x1: 8301}}
    expect: {a2: -125, a3: 1}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff0, a1: 14, ring: 1, memory: {0xffe: 4de3}}
    expect: {a2: 77, a3: -29}
  - name: the end of an application's memory
    given: {a0: 0xc0a, a1: -12, ring: 6, memory: {0xbfe: 17bf}}
    expect: {a2: 23, a3: -65}
