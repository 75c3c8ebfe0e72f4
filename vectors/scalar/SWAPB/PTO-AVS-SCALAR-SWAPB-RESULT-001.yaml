id: PTO-AVS-SCALAR-SWAPB-RESULT-001
summary: "SWAPB: elements, lanes, crossings, last places"
instruction: SWAPB
origin: avs fill, with the model's results
given: {a2: -91}
run: swapb [a0], a1, ->a2
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x5a9, a1: 0xe6472f3e4514357f, memory: {0x5a7: a8e180d5a2}}
    expect: {a2: 0x80, memory: {0x5a9: 7f}}
  - name: the largest
    given: {a0: 0x79c, a1: 0x2e2039e85eb8cf80, memory: {0x79a: 64897fe669}}
    expect: {a2: 127, memory: {0x79c: 80}}
  - name: zero
    given: {a0: 0x725, a1: 0x4d1384d891102fff, memory: {0x723: 0f5c00b4ba}}
    expect: {a2: 0, memory: {0x725: ff}}
  - name: all ones
    given: {a0: 0x49d, a1: 0xd825428aceee9d00, memory: {0x49b: a290ff8202}}
    expect: {a2: 0xff, memory: {0x49d: 00}}
  - name: mixed bytes
    given: {a0: 0x738, a1: 0xd24f1a546221d526, memory: {0x736: 4103d9aedf}}
    expect: {a2: 0xd9, memory: {0x738: 26}}
  - name: their complement
    given: {a0: 0x59f, a1: 0x200217716dc32bd9, memory: {0x59d: f99a260c11}}
    expect: {a2: 38, memory: {0x59f: d9}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 6
    given: {sp: 0x600, a0: 0xd3998144879edd81, a2: 0x611, a3: 0x1ad1849b405b470d, a5: 0x622, a6: 0x161d054263068f89, ra: 0x633, s0: 0xb630df689e14254e, s2: 0x644, s3: 0x13cdb52f04e07b55, s5: 0x655, s6: 0x6815bf3e5dfb5d1b, s8: 0x666, x0: 0x898e3bc694dd2913, memory: {0x600: ec, 0x611: 22, 0x622: 2d, 0x633: 60, 0x644: 84, 0x655: e1, 0x666: cf}}
    run: |
      swapb.aqrl [sp], a0, ->a1
      swapb.rlf [a2], a3, ->a4
      swapb [a5], a6, ->a7
      swapb.aqrl [ra], s0, ->s1
      swapb.rl [s2], s3, ->s4
      swapb.aqrlf [s5], s6, ->s7
      swapb.rl [s8], x0, ->x1
    expect: {a1: 0xec, a4: 34, a7: 45, s1: 96, s4: 0x84, s7: 0xe1, x1: 0xcf, memory: {0x600: 81, 0x611: 0d, 0x622: 89, 0x633: 4e, 0x644: 55, 0x655: 1b, 0x666: 13}}
  - name: at byte 7 to 13
    given: {sp: 0x677, a0: 0x5b1cc36765a903cf, a2: 0x688, a3: 0xb341ce09be96a431, a5: 0x699, a6: 0xf37e8b50658e6bd8, ra: 0x6aa, s0: 0x4c6f8da197a869ab, s2: 0x6bb, s3: 0xe93919749e8aa17e, s5: 0x6cc, s6: 0x9c14c49e0950e9f5, s8: 0x6dd, x0: 0x7f0e3abe13dc353f, memory: {0x677: a2, 0x688: 91, 0x699: 43, 0x6aa: aa, 0x6bb: 16, 0x6cc: 7e, 0x6dd: f4}}
    run: |
      swapb.aqrlf [sp], a0, ->a1
      swapb.f [a2], a3, ->a4
      swapb.aq [a5], a6, ->a7
      swapb.aqrlf [ra], s0, ->s1
      swapb [s2], s3, ->s4
      swapb.rlf [s5], s6, ->s7
      swapb.aqrl [s8], x0, ->x1
    expect: {a1: 0xa2, a4: 0x91, a7: 67, s1: 0xaa, s4: 22, s7: 126, x1: 0xf4, memory: {0x677: cf, 0x688: 31, 0x699: d8, 0x6aa: ab, 0x6bb: 7e, 0x6cc: f5, 0x6dd: 3f}}
  - name: at byte 14 to 15
    given: {sp: 0x6ee, a0: 0xbf27b749562aaa14, a2: 0x6ff, a3: 0x2f3a3eb42e8bedb, memory: {0x6ee: f1, 0x6ff: 53}}
    run: swapb.rl [sp], a0, ->a1; swapb.aqrlf [a2], a3, ->a4
    expect: {a1: 0xf1, a4: 83, memory: {0x6ee: 14, 0x6ff: db}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  run: swapb.aq [a0], a1, ->a2
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0xb3964665758ad88a, memory: {0x540: c5}}
    run: swapb.aqrl [a0], a1, ->a2
    expect: {a2: 0xc5, memory: {0x540: 8a}}
  - name: at the end of a line
    given: {a0: 0xa7f, a1: 0xe3d533720290f6ca, memory: {0xa7f: 4f}}
    expect: {a2: 79, memory: {0xa7f: ca}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0xc0fedae47c560488, memory_size: 32768, memory: {0x5000: 34}}
    run: swapb.aqrlf [a0], a1, ->a2
    expect: {a2: 52, memory: {0x5000: 88}}
  - name: at the end of a page
    given: {a0: 0xefff, a1: 0x4a3ea216a186cd92, memory_size: 65536, memory: {0xefff: 0f}}
    expect: {a2: 15, memory: {0xefff: 92}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfff, a1: 0x34e39e3bf63ffb43, ring: 1, memory: {0xfff: ba}}
    run: swapb.f [a0], a1, ->a2
    expect: {a2: 0xba, memory: {0xfff: 43}}
  - name: the end of an application's memory
    given: {a0: 0xbff, a1: 0x1bc46d8a9b192358, ring: 2, memory: {0xbff: a7}}
    expect: {a2: 0xa7, memory: {0xbff: 58}}
