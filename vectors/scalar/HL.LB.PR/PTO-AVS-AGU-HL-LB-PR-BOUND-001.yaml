id: PTO-AVS-AGU-HL-LB-PR-BOUND-001
summary: "HL.LB.PR: offsets, crossings, last places"
instruction: HL.LB.PR
origin: avs fill, with the model's results
run: hl.lb.pr [a0, a1], ->a2, a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a negative word
    given: {sp: 0xd0c4e44a49857dc0, a0: 0x2f3b1bb5b67a8688, a3: 0x319d4662a83e2717, a4: 0xce62b99d57c1e2af, a7: 0x5a77ea7300000a63, ra: 0xe26506954b102b1a, s2: 0x8eeaa3f69dea12c2, s3: 0x450e22ab812c42bf, s6: 0x6f95c9f6, s7: 0x54b52523906a3a72, memory: {0x448: fb, 0x468: b9, 0x9c6: 8d, 0xa63: a3, 0xac2: 31}}
    run: hl.lb.pr [sp, a0], ->a1, a2; hl.lb.pr [a3, a4], ->a5, a6; hl.lb.pr [a7, ra<<31], ->s0, s1; hl.lb.pr [s2, s3<<11], ->s4, s5; hl.lb.pr [s6, s7.sw], ->s8, x0
    expect: {a1: -5, a2: 0x448, a5: -115, a6: 0x9c6, s0: -93, s1: 0xa63, s4: 49, s5: 0xac2, s8: -71, x0: 0x468}
  - name: offsets, .sw, a positive word to .uw, a positive word
    given: {sp: 0xffffffff9679a5ee, a0: 0xa81b4a9b698664d8, a3: 0xd21fe3b5800004ce, a4: 0xd9c8ea155bc03895, a7: 0x20ea3a487da, ra: 0x73304001be2b8b70, s2: 0xffffffff6bede943, s3: 0x2988fb94121da0, s6: 0xffffffff98b2019f, s7: 0x8f422b9b674e043e, memory: {0x4ce: 77, 0x5dd: d3, 0x6e3: b5, 0x7da: 47, 0xac6: af}}
    run: |
      hl.lb.pr [sp, a0.sw], ->a1, a2
      hl.lb.pr [a3, a4.sw<<31], ->a5, a6
      hl.lb.pr [a7, ra.sw<<11], ->s0, s1
      hl.lb.pr [s2, s3.uw], ->s4, s5
      hl.lb.pr [s6, s7.uw], ->s8, x0
    expect: {a1: -81, a2: 0xac6, a5: 119, a6: 0x4ce, s0: 71, s1: 0x7da, s4: -75, s5: 0x6e3, s8: -45, x0: 0x5dd}
  - name: offsets, .uw, a positive word, shifted to .neg, a positive word, shifted
    given: {sp: 0xd435fa84800009f4, a0: 0xb07384a357940af7, a3: 0xfffffa0aa686e691, a4: 0x4fb3af79beab2f24, a7: 0x77d7c1c3a6b89dc2, ra: 0x77d7c1c3a6b89479, s2: 0xec30fd19665622bb, s3: 0xec30fd1966561868, s6: 0xb48a5f630000046c, s7: 0xb72709336914bec6, memory: {0x46c: 83, 0x691: fb, 0x949: 73, 0x9f4: 8f, 0xa53: 0b}}
    run: |
      hl.lb.pr [sp, a0.uw<<31], ->a1, a2
      hl.lb.pr [a3, a4.uw<<11], ->a5, a6
      hl.lb.pr [a7, ra.neg], ->s0, s1
      hl.lb.pr [s2, s3.neg], ->s4, s5
      hl.lb.pr [s6, s7.neg<<31], ->s8, x0
    expect: {a1: -113, a2: 0x9f4, a5: -5, a6: 0x691, s0: 115, s1: 0x949, s4: 11, s5: 0xa53, s8: -125, x0: 0x46c}
  - name: offsets, .neg, a negative word, shifted
    given: {sp: 0xf1bacd22561050f9, a0: 0x633e3759a44ac209, memory: {0x8f9: a3}}
    run: hl.lb.pr [sp, a0.neg<<11], ->a1, a2
    expect: {a1: -93, a2: 0x8f9}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 1, a2: -91, a3: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x540: 75}}
    expect: {a2: 117, a3: 0x540}
  - name: down across a line
    given: {a0: 0xa80, a1: -1, memory: {0xa7f: 33}}
    expect: {a2: 51, a3: 0xa7f}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x5000: 17}}
    expect: {a2: 23, a3: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, a1: -1, memory_size: 65536, memory: {0xefff: 0b}}
    expect: {a2: 11, a3: 0xefff}
  - name: up past the top
    given: {a0: -1, a1: 2, memory: {0x1: 25}}
    expect: {a2: 37, a3: 1}
- rule: The last bytes that a ring may reach are like any others
  given: {a2: -91, a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0x1004, a1: -5, memory: {0xfff: 63}}
    expect: {a2: 99, a3: 0xfff}
  - name: the end of an application's memory
    given: {a0: 0xbf0, a1: 15, ring: 5, memory: {0xbff: 63}}
    expect: {a2: 99, a3: 0xbff}
