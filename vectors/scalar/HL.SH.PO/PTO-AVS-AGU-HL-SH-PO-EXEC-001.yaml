id: PTO-AVS-AGU-HL-SH-PO-EXEC-001
summary: "HL.SH.PO: elements, lanes"
instruction: HL.SH.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sh.po a0, [a1, a2<<1], ->a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x21fb78bad8e38000, a1: 0x67a, a2: 2, memory: {0x678: 4a11ff7f0664}}
    expect: {a3: 0x67e, memory: {0x67a: 0080}}
  - name: the largest
    given: {a0: 0xae126c628a9d7fff, a1: 0xaf0, a2: -8, memory: {0xaee: 594900805915}}
    expect: {a3: 0xae0, memory: {0xaf0: ff7f}}
  - name: mixed bytes
    given: {a0: 0x77abc982c5d9eded, a1: 0xac8, a2: -3, memory: {0xac6: 246d1212ee70}}
    expect: {a3: 0xac2, memory: {0xac8: eded}}
  - name: their complement
    given: {a0: 0xfb95873f68d11212, a1: 0x798, a2: -12, memory: {0x796: 2b8feded0e1f}}
    expect: {a3: 0x780, memory: {0x798: 1212}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 10
    given: {sp: 0x47f0eea3252ceee8, a0: 0x600, a1: -2, a3: 0xf02111c239c931bf, a4: 0x622, a5: 14, a7: 0x83fb93c0319eb48, ra: 0x644, s0: -6, s2: 0xc4be2247ca41cfa5, s3: 0x666, s4: 7, s6: 0x3c45d9a72bd2ccfc, s7: 0x688, x0: 0x3e5adcea0c9748cf, x1: 0x6aa, x2: -12, memory: {0x600: 9990, 0x622: c94f, 0x644: 91c1, 0x666: 39c2, 0x688: 1d80, 0x6aa: 253d}}
    run: |
      hl.sh.po sp, [a0, a1<<1], ->a2
      hl.sh.po a3, [a4, a5<<1], ->a6
      hl.sh.po a7, [ra, s0<<1], ->s1
      hl.sh.po s2, [s3, s4<<1], ->s5
      hl.sh.po s6, [s7, a1<<1], ->s8
      hl.sh.po x0, [x1, x2<<1], ->x3
    expect: {a2: 0x5fc, a6: 0x63e, s1: 0x638, s5: 0x674, s8: 0x684, x3: 0x692, memory: {0x600: e8ee, 0x622: bf31, 0x644: 48eb, 0x666: a5cf, 0x688: fccc, 0x6aa: cf48}}
  - name: at byte 12 to 14
    given: {sp: 0xc7cd0a7aad6e80bb, a0: 0x6cc, a1: -9, a3: 0xcbf23e0b0cd8a8dd, a4: 0x6ee, a5: -13, memory: {0x6cc: 1188, 0x6ee: 077c}}
    run: hl.sh.po sp, [a0, a1<<1], ->a2; hl.sh.po a3, [a4, a5<<1], ->a6
    expect: {a2: 0x6ba, a6: 0x6d4, memory: {0x6cc: bb80, 0x6ee: dda8}}
