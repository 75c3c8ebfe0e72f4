id: PTO-AVS-AGU-HL-LWI-UPR-BOUND-001
summary: "HL.LWI.UPR: offsets, crossings, last places"
instruction: HL.LWI.UPR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lwi.upr [a0, 4], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x510, a2: 0x7ab, a5: 0x4f9, ra: 0xffffffffffff0af1, s2: 0x1078c, memory: {0x4f8: 73b25d2b, 0x510: 2b3474ec, 0x78c: 0b8b4c49, 0x7ac: a1640410, 0xaf0: 71446271}}
    run: |
      hl.lwi.upr [sp, 0], ->a0, a1
      hl.lwi.upr [a2, 1], ->a3, a4
      hl.lwi.upr [a5, -1], ->a6, a7
      hl.lwi.upr [ra, 0xffff], ->s0, s1
      hl.lwi.upr [s2, -0x10000], ->s3, s4
    expect: {a0: 0xffffffffec74342b, a1: 0x510, a3: 0x100464a1, a4: 0x7ac, a6: 0x2b5db273, a7: 0x4f8, s0: 0x71624471, s1: 0xaf0, s3: 0x494c8b0b, s4: 0x78c}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: 8593d77e}}
    expect: {a1: 0x7ed79385, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: 7bd6aa2a}}
    run: hl.lwi.upr [a0, -4], ->a1, a2
    expect: {a1: 0x2aaad67b, a2: 0xa7c}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: 9945c6c2}}
    expect: {a1: 0xffffffffc2c64599, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: 410543cc}}
    run: hl.lwi.upr [a0, -4], ->a1, a2
    expect: {a1: 0xffffffffcc430541, a2: 0xeffc}
  - name: up past the top
    given: {a0: -4, memory: {0x4: b13a04be}}
    run: hl.lwi.upr [a0, 8], ->a1, a2
    expect: {a1: 0xffffffffbe043ab1, a2: 4}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff5, ring: 1, memory: {0xffc: 7940cc5f}}
    run: hl.lwi.upr [a0, 7], ->a1, a2
    expect: {a1: 0x5fcc4079, a2: 0xffc}
  - name: the end of an application's memory
    given: {a0: 0xc04, ring: 14, memory: {0xbfc: 0979313a}}
    run: hl.lwi.upr [a0, -8], ->a1, a2
    expect: {a1: 0x3a317909, a2: 0xbfc}
