id: PTO-AVS-AGU-HL-LWUI-PR-BOUND-001
summary: "HL.LWUI.PR: offsets, crossings, last places"
instruction: HL.LWUI.PR
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lwui.pr [a0, 1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x8e8, a2: 0x8bc, a5: 0x69c, ra: 0xfffffffffffc044c, s2: 0x40a94, memory: {0x448: b5b990c5, 0x698: 9fe989da, 0x8c0: 5ff6a5bc, 0x8e8: 4f6a8928, 0xa94: c75aa608}}
    run: |
      hl.lwui.pr [sp, 0], ->a0, a1
      hl.lwui.pr [a2, 1], ->a3, a4
      hl.lwui.pr [a5, -1], ->a6, a7
      hl.lwui.pr [ra, 0xffff], ->s0, s1
      hl.lwui.pr [s2, -0x10000], ->s3, s4
    expect: {a0: 0x28896a4f, a1: 0x8e8, a3: 0xbca5f65f, a4: 0x8c0, a6: 0xda89e99f, a7: 0x698, s0: 0xc590b9b5, s1: 0x448, s3: 0x8a65ac7, s4: 0xa94}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: c99913b3}}
    expect: {a1: 0xb31399c9, a2: 0x540}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: d551ae71}}
    run: hl.lwui.pr [a0, -1], ->a1, a2
    expect: {a1: 0x71ae51d5, a2: 0xa7c}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: 2534c452}}
    expect: {a1: 0x52c43425, a2: 0x5000}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: f3e4cf04}}
    run: hl.lwui.pr [a0, -1], ->a1, a2
    expect: {a1: 0x4cfe4f3, a2: 0xeffc}
  - name: up past the top
    given: {a0: -4, memory: {0x4: 65660cf6}}
    run: hl.lwui.pr [a0, 2], ->a1, a2
    expect: {a1: 0xf60c6665, a2: 4}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff8, memory: {0xffc: 575a4bbb}}
    expect: {a1: 0xbb4b5a57, a2: 0xffc}
  - name: the end of an application's memory
    given: {a0: 0xc1c, ring: 2, memory: {0xbfc: ab5d2c42}}
    run: hl.lwui.pr [a0, -8], ->a1, a2
    expect: {a1: 0x422c5dab, a2: 0xbfc}
