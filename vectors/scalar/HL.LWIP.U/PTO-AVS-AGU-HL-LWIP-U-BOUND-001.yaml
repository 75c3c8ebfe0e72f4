id: PTO-AVS-AGU-HL-LWIP-U-BOUND-001
summary: HL.LWIP.U at the limits of its offset and of memory
instruction: HL.LWIP.U
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x7c0, memory: {0x7c0: 3f4d005499beaedf}}
    run: hl.lwip.u [a0, 0], ->a1, a2
    expect: {a1: 0x54004d3f, a2: 0xffffffffdfaebe99}
  - name: by -1
    given: {a0: 0x8dd, memory: {0x8dc: ef150e76b37093d8}}
    run: hl.lwip.u [a0, -1], ->a1, a2
    expect: {a1: 0x760e15ef, a2: 0xffffffffd89370b3}
  - name: by the largest
    given: {a0: 0xffffffffffff0aa5, memory: {0xaa4: 058b98a3e364859b}}
    run: hl.lwip.u [a0, 0xffff], ->a1, a2
    expect: {a1: 0xffffffffa3988b05, a2: 0xffffffff9b8564e3}
  - name: by the smallest
    given: {a0: 0x10674, memory: {0x674: e54af7ffa385fe2f}}
    run: hl.lwip.u [a0, -0x10000], ->a1, a2
    expect: {a1: 0xfffffffffff74ae5, a2: 0x2ffe85a3}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1005, memory: {0xff8: e386f9fec910191d}}
    run: hl.lwip.u [a0, -13], ->a1, a2
    expect: {a1: 0xfffffffffef986e3, a2: 0x1d1910c9}
  - name: the end of an application's memory
    given: {a0: 0xc01, ring: 2, memory: {0xbf8: b7bf792bab9198f6}}
    run: hl.lwip.u [a0, -9], ->a1, a2
    expect: {a1: 0x2b79bfb7, a2: 0xfffffffff69891ab}
