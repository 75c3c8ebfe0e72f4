id: PTO-AVS-AGU-HL-LWUI-UPR-BOUND-001
summary: "HL.LWUI.UPR: offsets, crossings, last places"
instruction: HL.LWUI.UPR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lwui.upr [a0, 4], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x69c, a2: 0x4ab, a5: 0x459, ra: 0xffffffffffff09b1, s2: 0x1045c, memory: {0x458: a5d8dfe0d318f3f1, 0x4ac: 0f387419, 0x69c: 057b9fb2, 0x9b0: 3bde4b95}}
    run: |
      hl.lwui.upr [sp, 0], ->a0, a1
      hl.lwui.upr [a2, 1], ->a3, a4
      hl.lwui.upr [a5, -1], ->a6, a7
      hl.lwui.upr [ra, 0xffff], ->s0, s1
      hl.lwui.upr [s2, -0x10000], ->s3, s4
    expect: {a0: 0xb29f7b05, a1: 0x69c, a3: 0x1974380f, a4: 0x4ac, a6: 0xe0dfd8a5, a7: 0x458, s0: 0x954bde3b, s1: 0x9b0, s3: 0xf1f318d3, s4: 0x45c}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: fbdd1bbe}}
    expect: {a1: 0xbe1bddfb, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: a72731e0}}
    run: hl.lwui.upr [a0, -4], ->a1, a2
    expect: {a1: 0xe03127a7, a2: 0xa7c}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: c11a6fc1}}
    expect: {a1: 0xc16f1ac1, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: 7d1c00ef}}
    run: hl.lwui.upr [a0, -4], ->a1, a2
    expect: {a1: 0xef001c7d, a2: 0xeffc}
  - name: up past the top
    given: {a0: -4, memory: {0x4: 39d93cce}}
    run: hl.lwui.upr [a0, 8], ->a1, a2
    expect: {a1: 0xce3cd939, a2: 4}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfed, ring: 1, memory: {0xffc: 672bb6cc}}
    run: hl.lwui.upr [a0, 15], ->a1, a2
    expect: {a1: 0xccb62b67, a2: 0xffc}
  - name: the end of an application's memory
    given: {a0: 0xbef, ring: 2, memory: {0xbfc: bbee96f8}}
    run: hl.lwui.upr [a0, 13], ->a1, a2
    expect: {a1: 0xf896eebb, a2: 0xbfc}
