id: PTO-AVS-AGU-HL-LWIP-U-BOUND-001
summary: "HL.LWIP.U: offsets, crossings, last places"
instruction: HL.LWIP.U
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.lwip.u [a0, 4], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x8d0, a2: 0x44b, a5: 0x4e1, ra: 0xffffffffffff0a75, s2: 0x10a7c, memory: {0x44c: d5cf9b7f910f65b6, 0x4e0: c56d3b4c17eb879e, 0x8d0: 3520b8cf7b181cc4, 0xa74: 0f2c908dcf0917e4 41f2d163cff2669f}}
    run: hl.lwip.u [sp, 0], ->a0, a1; hl.lwip.u [a2, 1], ->a3, a4; hl.lwip.u [a5, -1], ->a6, a7; hl.lwip.u [ra, 0xffff], ->s0, s1; hl.lwip.u [s2, -0x10000], ->s3, s4
    expect: {a0: 0xffffffffcfb82035, a1: 0xffffffffc41c187b, a3: 0x7f9bcfd5, a4: 0xffffffffb6650f91, a6: 0x4c3b6dc5, a7: 0xffffffff9e87eb17, s0: 0xffffffff8d902c0f, s1: 0xffffffffe41709cf, s3: 0x63d1f241, s4: 0xffffffff9f66f2cf}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: 5b9d287b2b1af2e1}}
    expect: {a1: 0x7b289d5b, a2: 0xffffffffe1f21a2b}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: fb6e5ccdeffe38db}}
    run: hl.lwip.u [a0, -4], ->a1, a2
    expect: {a1: 0xffffffffcd5c6efb, a2: 0xffffffffdb38feef}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: 0b4f74c989cab1c8}}
    expect: {a1: 0xffffffffc9744f0b, a2: 0xffffffffc8b1ca89}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: 9bea65574f857dea}}
    run: hl.lwip.u [a0, -4], ->a1, a2
    expect: {a1: 0x5765ea9b, a2: 0xffffffffea7d854f}
  - name: up past the top
    given: {a0: -4, memory: {0x4: 754b34f6a59083cd}}
    run: hl.lwip.u [a0, 8], ->a1, a2
    expect: {a1: 0xfffffffff6344b75, a2: 0xffffffffcd8390a5}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff3, ring: 1, memory: {0xff8: 319b14c375a6e747}}
    run: hl.lwip.u [a0, 5], ->a1, a2
    expect: {a1: 0xffffffffc3149b31, a2: 0x47e7a675}
  - name: the end of an application's memory
    given: {a0: 0xbe9, ring: 15, memory: {0xbf8: 434a2990bbe8c80c}}
    run: hl.lwip.u [a0, 15], ->a1, a2
    expect: {a1: 0xffffffff90294a43, a2: 0xcc8e8bb}
