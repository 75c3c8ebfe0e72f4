id: PTO-AVS-AGU-LWI-U-BOUND-001
summary: "LWI.U: offsets, crossings, last places"
instruction: LWI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: lwi.u [a0, 4], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x664, a1: 0x6a7, a3: 0xa91, a5: 0xfffffffffffffd6d, a7: 0xcb4, memory: {0x4b4: 77e5606c, 0x56c: cdfe293f, 0x664: cf2bc1af, 0x6a8: 8d9c214f, 0xa90: 8fd5d268}}
    run: lwi.u [sp, 0], ->a0; lwi.u [a1, 1], ->a2; lwi.u [a3, -1], ->a4; lwi.u [a5, 0x7ff], ->a6; lwi.u [a7, -0x800], ->ra
    expect: {a0: 0xffffffffafc12bcf, a2: 0x4f219c8d, a4: 0x68d2d58f, a6: 0x3f29fecd, ra: 0x6c60e577}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: d1497164}}
    expect: {a1: 0x647149d1}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: f3bd1418}}
    run: lwi.u [a0, -4], ->a1
    expect: {a1: 0x1814bdf3}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: 636601}}
    expect: {a1: 0x16663}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: 7987c82f}}
    run: lwi.u [a0, -4], ->a1
    expect: {a1: 0x2fc88779}
  - name: up past the top
    given: {a0: -4, memory: {0x4: 97bba272}}
    run: lwi.u [a0, 8], ->a1
    expect: {a1: 0x72a2bb97}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1009, memory: {0xffc: 3dc24d1c}}
    run: lwi.u [a0, -13], ->a1
    expect: {a1: 0x1c4dc23d}
  - name: the end of an application's memory
    given: {a0: 0xbf1, ring: 2, memory: {0xbfc: 6fd33864}}
    run: lwi.u [a0, 11], ->a1
    expect: {a1: 0x6438d36f}
