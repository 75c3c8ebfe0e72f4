id: PTO-AVS-AGU-HL-LHUIP-BOUND-001
summary: "HL.LHUIP: offsets, crossings, last places"
instruction: HL.LHUIP
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lhuip [a0, -1], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x4e0, a2: 0x6ea, a5: 0x5d6, ra: 0xfffffffffffe0850, s2: 0x20af2, memory: {0x4e0: f746893a, 0x5d4: 833c1fc8, 0x6ec: 3bff2d7c, 0x84e: 55773b83, 0xaf2: 4ff61913}}
    run: hl.lhuip [sp, 0], ->a0, a1; hl.lhuip [a2, 1], ->a3, a4; hl.lhuip [a5, -1], ->a6, a7; hl.lhuip [ra, 0xffff], ->s0, s1; hl.lhuip [s2, -0x10000], ->s3, s4
    expect: {a0: 0x46f7, a1: 0x3a89, a3: 0xff3b, a4: 0x7c2d, a6: 0x3c83, a7: 0xc81f, s0: 0x7755, s1: 0x833b, s3: 0xf64f, s4: 0x1319}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: 61204733}}
    run: hl.lhuip [a0, 1], ->a1, a2
    expect: {a1: 0x2061, a2: 0x3347}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7e: effa43a3}}
    expect: {a1: 0xfaef, a2: 0xa343}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: ff08efc8}}
    run: hl.lhuip [a0, 1], ->a1, a2
    expect: {a1: 0x8ff, a2: 0xc8ef}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffe: 85a443ef}}
    expect: {a1: 0xa485, a2: 0xef43}
  - name: up past the top
    given: {a0: -2, memory: {0x2: 9dce47b2}}
    run: hl.lhuip [a0, 2], ->a1, a2
    expect: {a1: 0xce9d, a2: 0xb247}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfea, memory: {0xffc: 67e0818c}}
    run: hl.lhuip [a0, 9], ->a1, a2
    expect: {a1: 0xe067, a2: 0x8c81}
  - name: the end of an application's memory
    given: {a0: 0xbfe, ring: 3, memory: {0xbfc: b9da1515}}
    expect: {a1: 0xdab9, a2: 0x1515}
