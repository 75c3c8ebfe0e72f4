id: PTO-AVS-AGU-HL-LWUI-BOUND-001
summary: "HL.LWUI: offsets, crossings, last places"
instruction: HL.LWUI
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwui [a0, 1], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x568, a1: 0x9e0, a3: 0x53c, a5: 0xffffffffff8007f4, a7: 0x800750, memory: {0x538: 0d34f0fe, 0x568: ff7d627a, 0x750: 278faddf, 0x7f0: 235deb9c, 0x9e4: 8f8cf1f0}}
    run: hl.lwui [sp, 0], ->a0; hl.lwui [a1, 1], ->a2; hl.lwui [a3, -1], ->a4; hl.lwui [a5, 0x1fffff], ->a6; hl.lwui [a7, -0x200000], ->ra
    expect: {a0: 0x7a627dff, a2: 0xf0f18c8f, a4: 0xfef0340d, a6: 0x9ceb5d23, ra: 0xdfad8f27}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: d517f34a}}
    expect: {a1: 0x4af317d5}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: cf8ec596}}
    run: hl.lwui [a0, -1], ->a1
    expect: {a1: 0x96c58ecf}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: 956e58a1}}
    expect: {a1: 0xa1586e95}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: 459b10af}}
    run: hl.lwui [a0, -1], ->a1
    expect: {a1: 0xaf109b45}
  - name: up past the top
    given: {a0: -4, memory: {0x4: 05631407}}
    run: hl.lwui [a0, 2], ->a1
    expect: {a1: 0x7146305}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfcc, ring: 1, memory: {0xffc: 8be3214d}}
    run: hl.lwui [a0, 12], ->a1
    expect: {a1: 0x4d21e38b}
  - name: the end of an application's memory
    given: {a0: 0xbec, ring: 10, memory: {0xbfc: fd561fc0}}
    run: hl.lwui [a0, 4], ->a1
    expect: {a1: 0xc01f56fd}
