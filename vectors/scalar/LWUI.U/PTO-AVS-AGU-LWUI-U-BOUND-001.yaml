id: PTO-AVS-AGU-LWUI-U-BOUND-001
summary: "LWUI.U: offsets, crossings, last places"
instruction: LWUI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: lwui.u [a0, -4], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x968, a1: 0x983, a3: 0x6f9, a5: 0xa5, a7: 0xff4, memory: {0x6f8: 2d906fd3, 0x7f4: 27df029d, 0x8a4: 0bcce363, 0x968: 4193c062, 0x984: f1f348ec}}
    run: lwui.u [sp, 0], ->a0; lwui.u [a1, 1], ->a2; lwui.u [a3, -1], ->a4; lwui.u [a5, 0x7ff], ->a6; lwui.u [a7, -0x800], ->ra
    expect: {a0: 0x62c09341, a2: 0xec48f3f1, a4: 0xd36f902d, a6: 0x63e3cc0b, ra: 0x9d02df27}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: 4b5692d8}}
    run: lwui.u [a0, 4], ->a1
    expect: {a1: 0xd892564b}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: 757fe165}}
    expect: {a1: 0x65e17f75}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: e55c068a}}
    run: lwui.u [a0, 4], ->a1
    expect: {a1: 0x8a065ce5}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: 7f2934e1}}
    expect: {a1: 0xe134297f}
  - name: up past the top
    given: {a0: -4, memory: {0x4: 73fe8567}}
    run: lwui.u [a0, 8], ->a1
    expect: {a1: 0x6785fe73}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffd, memory: {0xffc: bdb233eb}}
    run: lwui.u [a0, -1], ->a1
    expect: {a1: 0xeb33b2bd}
  - name: the end of an application's memory
    given: {a0: 0xc00, ring: 2, memory: {0xbfc: 39693588}}
    expect: {a1: 0x88356939}
