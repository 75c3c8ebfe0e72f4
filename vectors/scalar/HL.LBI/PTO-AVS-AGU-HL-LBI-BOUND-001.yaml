id: PTO-AVS-AGU-HL-LBI-BOUND-001
summary: "HL.LBI: offsets, crossings, last places"
instruction: HL.LBI
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lbi [a0, 1], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x6c1, a1: 0x803, a3: 0x759, a5: 0xffffffffffe00859, a7: 0x20064c, memory: {0x64c: 85, 0x6c1: 3f, 0x758: 47, 0x804: ed, 0x858: 3d}}
    run: hl.lbi [sp, 0], ->a0; hl.lbi [a1, 1], ->a2; hl.lbi [a3, -1], ->a4; hl.lbi [a5, 0x1fffff], ->a6; hl.lbi [a7, -0x200000], ->ra
    expect: {a0: 63, a2: -19, a4: 71, a6: 61, ra: -123}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x540: 75}}
    expect: {a1: 117}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7f: 6d}}
    run: hl.lbi [a0, -1], ->a1
    expect: {a1: 109}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x5000: 25}}
    expect: {a1: 37}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xefff: ad}}
    run: hl.lbi [a0, -1], ->a1
    expect: {a1: -83}
  - name: up past the top
    given: {a0: -1, memory: {0x1: f5}}
    run: hl.lbi [a0, 2], ->a1
    expect: {a1: -11}
- rule: The last bytes that a ring may reach are like any others
  run: hl.lbi [a0, 11], ->a1
  cases:
  - name: the end of memory
    given: {a0: 0xff4, memory: {0xfff: 9f}}
    expect: {a1: -97}
  - name: the end of an application's memory
    given: {a0: 0xbf4, ring: 2, memory: {0xbff: 39}}
    expect: {a1: 57}
