id: PTO-AVS-AGU-HL-LHI-BOUND-001
summary: "HL.LHI: offsets, crossings, last places"
instruction: HL.LHI
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lhi [a0, 1], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x83c, a1: 0x982, a3: 0x77a, a5: 0xffffffffffc00770, a7: 0x40078a, memory: {0x76e: afcd, 0x778: 9f1f, 0x78a: ad08, 0x83c: 610d, 0x984: 179e}}
    run: hl.lhi [sp, 0], ->a0; hl.lhi [a1, 1], ->a2; hl.lhi [a3, -1], ->a4; hl.lhi [a5, 0x1fffff], ->a6; hl.lhi [a7, -0x200000], ->ra
    expect: {a0: 0xd61, a2: 0xffffffffffff9e17, a4: 0x1f9f, a6: 0xffffffffffffcdaf, ra: 0x8ad}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: 4993}}
    expect: {a1: 0xffffffffffff9349}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7e: c3db}}
    run: hl.lhi [a0, -1], ->a1
    expect: {a1: 0xffffffffffffdbc3}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: 81e1}}
    expect: {a1: 0xffffffffffffe181}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffe: 4f18}}
    run: hl.lhi [a0, -1], ->a1
    expect: {a1: 0x184f}
  - name: up past the top
    given: {a0: -2, memory: {0x2: c7c2}}
    run: hl.lhi [a0, 2], ->a1
    expect: {a1: 0xffffffffffffc2c7}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, ring: 1, memory: {0xffe: 735f}}
    run: hl.lhi [a0, 3], ->a1
    expect: {a1: 0x5f73}
  - name: the end of an application's memory
    given: {a0: 0xbf2, ring: 2, memory: {0xbfe: 9933}}
    run: hl.lhi [a0, 6], ->a1
    expect: {a1: 0x3399}
