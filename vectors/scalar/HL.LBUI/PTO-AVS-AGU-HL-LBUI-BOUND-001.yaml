id: PTO-AVS-AGU-HL-LBUI-BOUND-001
summary: "HL.LBUI: offsets, crossings, last places"
instruction: HL.LBUI
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lbui [a0, 1], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x760, a1: 0x6f8, a3: 0x4ae, a5: 0xffffffffffe00848, a7: 0x200645, memory: {0x4ad: 6d, 0x645: ad, 0x6f9: c1, 0x760: 01, 0x847: 31}}
    run: hl.lbui [sp, 0], ->a0; hl.lbui [a1, 1], ->a2; hl.lbui [a3, -1], ->a4; hl.lbui [a5, 0x1fffff], ->a6; hl.lbui [a7, -0x200000], ->ra
    expect: {a0: 1, a2: 0xc1, a4: 109, a6: 49, ra: 0xad}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x540: 91}}
    expect: {a1: 0x91}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7f: e3}}
    run: hl.lbui [a0, -1], ->a1
    expect: {a1: 0xe3}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x5000: 3f}}
    expect: {a1: 63}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xefff: f9}}
    run: hl.lbui [a0, -1], ->a1
    expect: {a1: 0xf9}
  - name: up past the top
    given: {a0: -1, memory: {0x1: 1f}}
    run: hl.lbui [a0, 2], ->a1
    expect: {a1: 31}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1009, ring: 1, memory: {0xfff: 3d}}
    run: hl.lbui [a0, -10], ->a1
    expect: {a1: 61}
  - name: the end of an application's memory
    given: {a0: 0xbfe, ring: 2, memory: {0xbff: cd}}
    expect: {a1: 0xcd}
