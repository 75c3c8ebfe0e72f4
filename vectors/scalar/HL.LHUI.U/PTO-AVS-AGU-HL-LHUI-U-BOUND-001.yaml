id: PTO-AVS-AGU-HL-LHUI-U-BOUND-001
summary: "HL.LHUI.U: offsets, crossings, last places"
instruction: HL.LHUI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lhui.u [a0, 2], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x89c, a1: 0x5c9, a3: 0x6ad, a5: 0xffffffffffe00505, a7: 0x200a4e, memory: {0x504: 0b9d, 0x5ca: 195e, 0x6ac: 41a9, 0x89c: c512, 0xa4e: 69fe}}
    run: hl.lhui.u [sp, 0], ->a0; hl.lhui.u [a1, 1], ->a2; hl.lhui.u [a3, -1], ->a4; hl.lhui.u [a5, 0x1fffff], ->a6; hl.lhui.u [a7, -0x200000], ->ra
    expect: {a0: 0x12c5, a2: 0x5e19, a4: 0xa941, a6: 0x9d0b, ra: 0xfe69}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53e, memory: {0x540: 31d7}}
    expect: {a1: 0xd731}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7e: 1da0}}
    run: hl.lhui.u [a0, -2], ->a1
    expect: {a1: 0xa01d}
  - name: up across a page
    given: {a0: 0x4ffe, memory_size: 32768, memory: {0x5000: d55c}}
    expect: {a1: 0x5cd5}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffe: b7ab}}
    run: hl.lhui.u [a0, -2], ->a1
    expect: {a1: 0xabb7}
  - name: up past the top
    given: {a0: -2, memory: {0x2: 8b53}}
    run: hl.lhui.u [a0, 4], ->a1
    expect: {a1: 0x538b}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff5, ring: 1, memory: {0xffe: 53b6}}
    run: hl.lhui.u [a0, 9], ->a1
    expect: {a1: 0xb653}
  - name: the end of an application's memory
    given: {a0: 0xc0d, ring: 2, memory: {0xbfe: bbd1}}
    run: hl.lhui.u [a0, -15], ->a1
    expect: {a1: 0xd1bb}
