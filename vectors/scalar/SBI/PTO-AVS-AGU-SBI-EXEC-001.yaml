id: PTO-AVS-AGU-SBI-EXEC-001
summary: "SBI: elements, lanes"
instruction: SBI
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x354c872a8f03e980, a1: 0x6c8, memory: {0x6c0: 48757f818f}}
    run: sbi a0, [a1, -6]
    expect: {memory: {0x6c2: 80}}
  - name: the largest
    given: {a0: 0x8f2516df660dbf7f, a1: 0x891, memory: {0x888: ddb680bd1a}}
    run: sbi a0, [a1, -7]
    expect: {memory: {0x88a: 7f}}
  - name: mixed bytes
    given: {a0: 0x706730662cb5fde8, a1: 0x69e, memory: {0x6a7: 08ad172457}}
    run: sbi a0, [a1, 11]
    expect: {memory: {0x6a9: e8}}
  - name: their complement
    given: {a0: 0xf86528e684b13b17, a1: 0x72f, memory: {0x720: 11c8e858ce}}
    run: sbi a0, [a1, -13]
    expect: {memory: {0x722: 17}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 10
    given: {sp: 0x5dc731dcdd01789e, a0: 0x60f, a1: 0xe09a42491da4db94, a2: 0x607, a3: 0x9294214d3b0d6397, a4: 0x61b, a5: 0x5ff6ef17314644ae, a6: 0x62a, a7: 0xfef5745e502c4779, ra: 0x64c, s0: 0x2eebcccc6d43ccd9, s1: 0x660, s2: 0x7aea8dad2fccd89d, s3: 0x673, s4: 0x74c7a17cb431ff1c, s5: 0x67f, s6: 0x4e4d0e4a54adaa98, s7: 0x696, s8: 0xff411fba0e5e1330, x0: 0x6a8, x1: 0x211d409744a1f2aa, x2: 0x6b0, memory: {0x600: fb, 0x611: 71, 0x622: 53, 0x633: 5f, 0x644: 65, 0x655: 21, 0x666: 4d, 0x677: 11, 0x688: 7f, 0x699: 89, 0x6aa: a7}}
    run: |
      sbi sp, [a0, -15]
      sbi a1, [a2, 10]
      sbi a3, [a4, 7]
      sbi a5, [a6, 9]
      sbi a7, [ra, -8]
      sbi s0, [s1, -11]
      sbi s2, [s3, -13]
      sbi s4, [s5, -8]
      sbi s6, [s7, -14]
      sbi s8, [x0, -15]
      sbi x1, [x2, -6]
    expect: {memory: {0x600: 9e, 0x611: 94, 0x622: 97, 0x633: ae, 0x644: 79, 0x655: d9, 0x666: 9d, 0x677: 1c, 0x688: 98, 0x699: 30, 0x6aa: aa}}
  - name: at byte 11 to 15
    given: {sp: 0x4fe5000135b41589, a0: 0x6c3, a1: 0x2262171fb75684d1, a2: 0x6d6, a3: 0xf1e3e00a207eb3de, a4: 0x6d8, a5: 0xb7e4d2c37b8efb1, a6: 0x6f0, a7: 0x6f1dae981990c678, ra: 0x708, memory: {0x6bb: 7f, 0x6cc: 01, 0x6dd: b5, 0x6ee: 0b, 0x6ff: 37}}
    run: sbi sp, [a0, -8]; sbi a1, [a2, -10]; sbi a3, [a4, 5]; sbi a5, [a6, -2]; sbi a7, [ra, -9]
    expect: {memory: {0x6bb: 89, 0x6cc: d1, 0x6dd: de, 0x6ee: b1, 0x6ff: 78}}
