id: PTO-AVS-AGU-LDI-U-BOUND-001
summary: "LDI.U: offsets, crossings, last places"
instruction: LDI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: ldi.u [a0, 8], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x9f8, a1: 0xa47, a3: 0xaa1, a5: 0xfffffffffffffc41, a7: 0x1100, memory: {0x440: 111fc3c0f04377e3, 0x900: 71b388939945baf1, 0x9f8: 81f561ef4cc583c7, 0xa48: 8bcfaa816eb81655, 0xaa0: 6ded148860ca0e39}}
    run: ldi.u [sp, 0], ->a0; ldi.u [a1, 1], ->a2; ldi.u [a3, -1], ->a4; ldi.u [a5, 0x7ff], ->a6; ldi.u [a7, -0x800], ->ra
    expect: {a0: 0xc783c54cef61f581, a2: 0x5516b86e81aacf8b, a4: 0x390eca608814ed6d, a6: 0xe37743f0c0c31f11, ra: 0xf1ba45999388b371}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x538, memory: {0x540: 755bd3673218ae09}}
    expect: {a1: 0x9ae183267d35b75}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa78: 5f2585436c8cd2da}}
    run: ldi.u [a0, -8], ->a1
    expect: {a1: 0xdad28c6c4385255f}
  - name: up across a page
    given: {a0: 0x4ff8, memory_size: 32768, memory: {0x5000: e11d9456fc4ebfed}}
    expect: {a1: 0xedbf4efc56941de1}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeff8: 21ef8a059c1acb2d}}
    run: ldi.u [a0, -8], ->a1
    expect: {a1: 0x2dcb1a9c058aef21}
  - name: up past the top
    given: {a0: -8, memory: {0x8: af4baa096e3e22f9}}
    run: ldi.u [a0, 16], ->a1
    expect: {a1: 0xf9223e6e09aa4baf}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1003, ring: 1, memory: {0xff8: 070de0ef32691924}}
    run: ldi.u [a0, -11], ->a1
    expect: {a1: 0x24196932efe00d07}
  - name: the end of an application's memory
    given: {a0: 0xc04, ring: 13, memory: {0xbf8: 3318f0fe408ce1cc}}
    run: ldi.u [a0, -12], ->a1
    expect: {a1: 0xcce18c40fef01833}
