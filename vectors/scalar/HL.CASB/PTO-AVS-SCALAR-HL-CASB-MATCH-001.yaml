id: PTO-AVS-SCALAR-HL-CASB-MATCH-001
summary: "HL.CASB: elements, lanes, crossings, last places"
instruction: HL.CASB
origin: avs fill, with the model's results
run: hl.casb [a0], a1, a2, ->a3
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  given: {a3: -91}
  cases:
  - name: the smallest
    given: {a0: 0x860, a1: 0xb04e485d6bcb980, a2: 0xaee79db057ea6f7f, memory: {0x85e: d562801aa3}}
    expect: {a3: 0x80, memory: {0x860: 7f}}
  - name: the largest
    given: {a0: 0xa80, a1: 0xf1dc8e022bc1497f, a2: 0x7c8619ad9943780, memory: {0xa7e: cbf27f69fc}}
    expect: {a3: 127, memory: {0xa80: 80}}
  - name: zero
    given: {a0: 0x9a4, a1: 0xd5a83a73e8e39500, a2: 0x46831fc911ee29ff, memory: {0x9a2: 070b00788f}}
    expect: {a3: 0, memory: {0x9a4: ff}}
  - name: all ones
    given: {a0: 0x9af, a1: 0x7a2cb58707d0b3ff, a2: 0x86bc57aa6743e300, memory: {0x9ad: 8153ffdec3}}
    expect: {a3: 0xff, memory: {0x9af: 00}}
  - name: mixed bytes
    given: {a0: 0x9a2, a1: 0x24bad2e924eec7ca, a2: 0xa6debb6cc30b8d35, memory: {0x9a0: 0cc6ca947e}}
    expect: {a3: 0xca, memory: {0x9a2: 35}}
  - name: their complement
    given: {a0: 0x909, a1: 0xd98cf150f2b42135, a2: 0x22de3b5d6f19dca, memory: {0x907: d1d3356449}}
    expect: {a3: 53, memory: {0x909: ca}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 4
    given: {sp: 0x600, a0: 0xd69396e38a12463b, a1: 0x175ceea1c172cf84, a3: 0x611, a4: 0x66db9929d5f8d0a6, a5: 0x7724f3f31f5d14ec, a7: 0x622, ra: 0x94c92ffe5ace6034, s0: 0xd0fa029742464c56, s2: 0x633, s3: 0x3b78c3b57ad98787, s4: 0xc86ea6641d72980f, s6: 0x644, s7: 0x8e877b938749996d, s8: 0x1bf6429d22dbe1c3, memory: {0x600: 3b, 0x611: a6, 0x622: 34, 0x633: 87, 0x644: 6d}}
    run: hl.casb.aqf [sp], a0, a1, ->a2; hl.casb.aqf [a3], a4, a5, ->a6; hl.casb.aq [a7], ra, s0, ->s1; hl.casb [s2], s3, s4, ->s5; hl.casb.f [s6], s7, s8, ->x0
    expect: {a2: 59, a6: 0xa6, s1: 52, s5: 0x87, x0: 109, memory: {0x600: 84, 0x611: ec, 0x622: 56, 0x633: 0f, 0x644: c3}}
  - name: at byte 5 to 9
    given: {sp: 0x655, a0: 0xcb71b223b2d9b2f2, a1: 0x60a130bc67eaaf85, a3: 0x666, a4: 0x4d089506146fcc10, a5: 0x38fb777f3c1326c7, a7: 0x677, ra: 0x2ccbfbacbe507fc7, s0: 0xf7d8761169f98992, s2: 0x688, s3: 0x63c7a905e6037b3a, s4: 0x69da5789ba1ec339, s6: 0x699, s7: 0xee25291430948183, s8: 0x6562d8417bbc44b5, memory: {0x655: f2, 0x666: 10, 0x677: c7, 0x688: 3a, 0x699: 83}}
    run: hl.casb.aqrlf [sp], a0, a1, ->a2; hl.casb [a3], a4, a5, ->a6; hl.casb.aqrl [a7], ra, s0, ->s1; hl.casb.rlf [s2], s3, s4, ->s5; hl.casb.aqf [s6], s7, s8, ->x0
    expect: {a2: 0xf2, a6: 16, s1: 0xc7, s5: 58, x0: 0x83, memory: {0x655: 85, 0x666: c7, 0x677: 92, 0x688: 39, 0x699: b5}}
  - name: at byte 10 to 14
    given: {sp: 0x6aa, a0: 0xfe30e9efd1dea2e2, a1: 0xa7eb7364ac1f6c61, a3: 0x6bb, a4: 0x1b904b81cfd0a7be, a5: 0x7fdd766b990cec67, a7: 0x6cc, ra: 0x1aef34d63eb6336, s0: 0x436dadf94b6d8677, s2: 0x6dd, s3: 0x9b85b3eb160d136, s4: 0x787bf17ceb67ee49, s6: 0x6ee, s7: 0xe5400450c79cf8cd, s8: 0xe1581867c478969c, memory: {0x6aa: e2, 0x6bb: be, 0x6cc: 36, 0x6dd: 36, 0x6ee: cd}}
    run: hl.casb.rl [sp], a0, a1, ->a2; hl.casb.rl [a3], a4, a5, ->a6; hl.casb.aq [a7], ra, s0, ->s1; hl.casb.aqrl [s2], s3, s4, ->s5; hl.casb.rlf [s6], s7, s8, ->x0
    expect: {a2: 0xe2, a6: 0xbe, s1: 54, s5: 54, x0: 0xcd, memory: {0x6aa: 61, 0x6bb: 67, 0x6cc: 77, 0x6dd: 49, 0x6ee: 9c}}
  - name: at byte 15
    given: {sp: 0x6ff, a0: 0x76de82772e576cc9, a1: 0x33754ee82b93f5fa, memory: {0x6ff: c9}}
    run: hl.casb.aqf [sp], a0, a1, ->a2
    expect: {a2: 0xc9, memory: {0x6ff: fa}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a3: -91}
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x172d2393cc88e2ac, a2: 0xbc25d43234a4f469, memory: {0x540: ac}}
    expect: {a3: 0xac, memory: {0x540: 69}}
  - name: at the end of a line
    given: {a0: 0xa7f, a1: 0x77aa323d23096bac, a2: 0x80067d2dee834b95, memory: {0xa7f: ac}}
    run: hl.casb.aqrlf [a0], a1, a2, ->a3
    expect: {a3: 0xac, memory: {0xa7f: 95}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0xba96c4b9a5e17805, a2: 0x9d0830438123923d, memory_size: 32768, memory: {0x5000: 05}}
    run: hl.casb.aq [a0], a1, a2, ->a3
    expect: {a3: 5, memory: {0x5000: 3d}}
  - name: at the end of a page
    given: {a0: 0xefff, a1: 0x8e542c96abae5788, a2: 0x9110f62f5b2ac194, memory_size: 65536, memory: {0xefff: 88}}
    run: hl.casb.aqrl [a0], a1, a2, ->a3
    expect: {a3: 0x88, memory: {0xefff: 94}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  run: hl.casb.f [a0], a1, a2, ->a3
  cases:
  - name: the end of memory
    given: {a0: 0xfff, a1: 0x1a78859ffbfc2585, a2: 0x2d71dc68985256dc, ring: 1, memory: {0xfff: 85}}
    expect: {a3: 0x85, memory: {0xfff: dc}}
  - name: the end of an application's memory
    given: {a0: 0xbff, a1: 0x7733794aa9320c58, a2: 0x331d2445fe2a4fa4, ring: 12, memory: {0xbff: 58}}
    expect: {a3: 88, memory: {0xbff: a4}}
