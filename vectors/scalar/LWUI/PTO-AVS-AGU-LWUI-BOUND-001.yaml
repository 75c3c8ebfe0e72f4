id: PTO-AVS-AGU-LWUI-BOUND-001
summary: "LWUI: offsets, crossings, last places"
instruction: LWUI
origin: avs fill, with the model's results
given: {a1: -91}
run: lwui [a0, 1], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xab4, a1: 0x81c, a3: 0x5cc, a5: 0xffffffffffffe72c, a7: 0x2ad4, memory: {0x5c8: e5127416, 0x728: d3636c61, 0x820: c57c533a, 0xab4: dbe692ad, 0xad4: 7b2c65a5}}
    run: lwui [sp, 0], ->a0; lwui [a1, 1], ->a2; lwui [a3, -1], ->a4; lwui [a5, 0x7ff], ->a6; lwui [a7, -0x800], ->ra
    expect: {a0: 0xad92e6db, a2: 0x3a537cc5, a4: 0x167412e5, a6: 0x616c63d3, ra: 0xa5652c7b}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x53c, memory: {0x540: 356b7e86}}
    expect: {a1: 0x867e6b35}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa7c: 7596c566}}
    run: lwui [a0, -1], ->a1
    expect: {a1: 0x66c59675}
  - name: up across a page
    given: {a0: 0x4ffc, memory_size: 32768, memory: {0x5000: db60034a}}
    expect: {a1: 0x4a0360db}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeffc: 1f05c5bf}}
    run: lwui [a0, -1], ->a1
    expect: {a1: 0xbfc5051f}
  - name: up past the top
    given: {a0: -4, memory: {0x4: 716ebd27}}
    run: lwui [a0, 2], ->a1
    expect: {a1: 0x27bd6e71}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1014, ring: 1, memory: {0xffc: e56ce6b3}}
    run: lwui [a0, -6], ->a1
    expect: {a1: 0xb3e66ce5}
  - name: the end of an application's memory
    given: {a0: 0xc20, ring: 2, memory: {0xbfc: 9fa2af4e}}
    run: lwui [a0, -9], ->a1
    expect: {a1: 0x4eafa29f}
