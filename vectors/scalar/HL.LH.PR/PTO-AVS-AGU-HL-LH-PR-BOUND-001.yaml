id: PTO-AVS-AGU-HL-LH-PR-BOUND-001
summary: "HL.LH.PR: offsets, crossings, last places"
instruction: HL.LH.PR
origin: avs fill, with the model's results
run: hl.lh.pr [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0xf2ff12c64a08d085, a0: 0xd00ed39b5f7387d, a3: 0x24834360b694bf07, a4: 0xdb7cbc9f496b48ff, a7: 0x59d095b6000006e0, ra: 0xd7a169af4c5ed494, s2: 0x9b1b0084aa0f4808, s3: 0x39b2727fbdaaf860, s6: 0x7de98a5f, s7: 0x1320037582167dd5, memory: {0x6e0: af43, 0x806: bd63b590, 0x834: 33a3, 0x902: bd9c}}
    run: hl.lh.pr [sp, a0], ->a1, a2; hl.lh.pr [a3, a4], ->a5, a6; hl.lh.pr [a7, ra<<31], ->s0, s1; hl.lh.pr [s2, s3<<9], ->s4, s5; hl.lh.pr [s6, s7.sw], ->s8, x0
    expect: {a1: 0xffffffffffff9cbd, a2: 0x902, a5: 0x63bd, a6: 0x806, s0: 0x43af, s1: 0x6e0, s4: 0xffffffffffff90b5, s5: 0x808, s8: 0xffffffffffffa333, x0: 0x834}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0xffffffff84389c9f, a0: 0xdba4506b7bc76aaf, a3: 0xdff75a6c0000088e, a4: 0xa0d0bcd940114b28, a7: 0x90fdb942da, ra: 0x6ecbf179b7812364, s2: 0xffffffff6e4f3971, s3: 0x1f4c626591b0cddf, s6: 0xffffffff947725c6, s7: 0xe0740b1f6b88df68, memory: {0x52e: a91e, 0x74e: 7bff9941, 0x88e: ad38, 0xada: 810d}}
    run: |
      hl.lh.pr [sp, a0.sw], ->a1, a2
      hl.lh.pr [a3, a4.sw<<31], ->a5, a6
      hl.lh.pr [a7, ra.sw<<9], ->s0, s1
      hl.lh.pr [s2, s3.uw], ->s4, s5
      hl.lh.pr [s6, s7.uw], ->s8, x0
    expect: {a1: -133, a2: 0x74e, a5: 0x38ad, a6: 0x88e, s0: 0xd81, s1: 0xada, s4: 0x4199, s5: 0x750, s8: 0x1ea9, x0: 0x52e}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0xc009502c000004b4, a0: 0xba4a2c757fed5fa8, a3: 0xfffffea86446468a, a4: 0x14daa8a1abcddce1, a7: 0x192b698994369fc4, ra: 0x192b69899436988a, s2: 0xc42ba3e57e37d961, s3: 0xc42ba3e57e37d0af, s6: 0xb2727419800009d0, s7: 0x83e9553164e4e833, memory: {0x4b4: f739, 0x73a: c918, 0x88a: 1be7, 0x8b2: 7794, 0x9d0: 5b1b}}
    run: |
      hl.lh.pr [sp, a0.uw<<31], ->a1, a2
      hl.lh.pr [a3, a4.uw<<9], ->a5, a6
      hl.lh.pr [a7, ra.neg], ->s0, s1
      hl.lh.pr [s2, s3.neg], ->s4, s5
      hl.lh.pr [s6, s7.neg<<31], ->s8, x0
    expect: {a1: 0x39f7, a2: 0x4b4, a5: 0xffffffffffffe71b, a6: 0x88a, s0: 0x18c9, s1: 0x73a, s4: 0xffffffffffff9477, s5: 0x8b2, s8: 0x1b5b, x0: 0x9d0}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0xa3f28f4085a85658, a0: 0x7d1f947a042d427, memory: {0x858: 4542}}
    run: hl.lh.pr [sp, a0.neg<<9], ->a1, a2
    expect: {a1: 0x4245, a2: 0x858}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 2, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: 51a5}}
    expect: {a2: 0xffffffffffffa551, a3: 0x540}
  - name: down across a line
    given: {a0: 0xa80, a1: -2, memory: {0xa7e: d77b}}
    expect: {a2: 0x7bd7, a3: 0xa7e}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: 4716}}
    expect: {a2: 0x1647, a3: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, a1: -2, memory_size: 65536, memory: {0xeffe: 0dbc}}
    expect: {a2: 0xffffffffffffbc0d, a3: 0xeffe}
  - name: up past the top
    given: {a0: -2, a1: 4, memory: {0x2: cd1e}}
    expect: {a2: 0x1ecd, a3: 2}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff7, a1: 7, memory: {0xffe: 8fd9}}
    expect: {a2: 0xffffffffffffd98f, a3: 0xffe}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 2, ring: 2, memory: {0xbfe: 8dcd}}
    expect: {a2: 0xffffffffffffcd8d, a3: 0xbfe}
