id: PTO-AVS-AGU-HL-SBIP-EXEC-001
summary: "HL.SBIP: elements, lanes"
instruction: HL.SBIP
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x5f9d268430e86580, a1: 0xeb4dc9954d13a97f, a2: 0x9ac, memory: {0x99f: a0ad7f80405f}}
    run: hl.sbip a0, a1, [a2, -11]
    expect: {memory: {0x9a1: 807f}}
  - name: the largest
    given: {a0: 0x92c00666a3e65b7f, a1: 0x56d89215d2e65f81, a2: 0x6da, memory: {0x6ca: 7629807ed2b2}}
    run: hl.sbip a0, a1, [a2, -14]
    expect: {memory: {0x6cc: 7f81}}
  - name: mixed bytes
    given: {a0: 0x21dc9493f7d1f3ef, a1: 0xa1b93370cb037710, a2: 0x83b, memory: {0x82d: b42e10ef734f}}
    run: hl.sbip a0, a1, [a2, -12]
    expect: {memory: {0x82f: ef10}}
  - name: their complement
    given: {a0: 0xc50b9f48ca3faf10, a1: 0x723420c649997def, a2: 0x526, memory: {0x51d: 70c3ef1013db}}
    run: hl.sbip a0, a1, [a2, -7]
    expect: {memory: {0x51f: 10ef}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 7
    given: {sp: 0xc958e9477719fb76, a0: 0x5069980370010f15, a1: 0x5f5, a2: 0xf6657ab28aa4d49, a3: 0x53f60f5a18f620e3, a4: 0x605, a5: 0x957a9eb73f116df5, a6: 0xf1741da84eefd1e1, a7: 0x62b, ra: 0xbdec1046b33d8708, s0: 0xc028c04e8c80114f, s1: 0x636, s2: 0x116877ae223ba9cd, s3: 0x1ea31b16e20861d5, s4: 0x64a, s5: 0xd3a3c413bda1cc06, s6: 0x6e154db8b51da7fa, s7: 0xc71aa7819522cba1, s8: 0x5779d6df9c457e1f, x0: 0x66b, x1: 0x959ea27dc0f32042, x2: 0x93389a25eccb5ed0, x3: 0x686, memory: {0x600: d50d, 0x611: fdf1, 0x622: e587, 0x633: 4da7, 0x644: 3d13, 0x655: b7b5, 0x666: fffd, 0x677: afe9}}
    run: |
      hl.sbip sp, a0, [a1, 11]
      hl.sbip a2, a3, [a4, 12]
      hl.sbip a5, a6, [a7, -9]
      hl.sbip ra, s0, [s1, -3]
      hl.sbip s2, s3, [s4, -6]
      hl.sbip s5, s6, [s4, 11]
      hl.sbip s7, s8, [x0, -5]
      hl.sbip x1, x2, [x3, -15]
    expect: {memory: {0x600: 7615, 0x611: 49e3, 0x622: f5e1, 0x633: 084f, 0x644: cdd5, 0x655: 06fa, 0x666: a11f, 0x677: 42d0}}
  - name: at byte 8 to 14
    given: {sp: 0xe63c2dff8d3a9e1c, a0: 0x80e2faa771fa9b1f, a1: 0x67e, a2: 0xe37d1c1bd4eceaaf, a3: 0xb19fb52998906da1, a4: 0x69f, a5: 0x54af035811680245, a6: 0x423f4b6f62c13110, a7: 0x69c, ra: 0x8320be9b5f958459, s0: 0x9b5141a929fa8ef9, s1: 0x6af, s2: 0xb5ae35e1347d348f, s3: 0x88e91e5f77d2db1d, s4: 0x6c2, s5: 0x42a19857f92774af, s6: 0xc4a22d02d214a57b, s7: 0x6de, s8: 0x65d5099c3f05f8f, x0: 0xae53fcef6fe7835f, x1: 0x6fd, memory: {0x688: b98f, 0x699: 6dbb, 0x6aa: 0d05, 0x6bb: f59d, 0x6cc: 817b, 0x6dd: b1d3, 0x6ee: e3ef}}
    run: |
      hl.sbip sp, a0, [a1, 10]
      hl.sbip a2, a3, [a4, -6]
      hl.sbip a5, a6, [a7, 14]
      hl.sbip ra, s0, [s1, 12]
      hl.sbip s2, s3, [s4, 10]
      hl.sbip s5, s6, [s7, -1]
      hl.sbip s8, x0, [x1, -15]
    expect: {memory: {0x688: 1c1f, 0x699: afa1, 0x6aa: 4510, 0x6bb: 59f9, 0x6cc: 8f1d, 0x6dd: af7b, 0x6ee: 8f5f}}
  - name: at byte 15
    given: {sp: 0x9d18006ee8ae69f8, a0: 0xf6ac03f8a901e0c3, a1: 0x705, memory: {0x6ff: 0da3}}
    run: hl.sbip sp, a0, [a1, -6]
    expect: {memory: {0x6ff: f8c3}}
