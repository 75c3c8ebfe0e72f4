id: PTO-AVS-SCALAR-SWAPW-RESULT-001
summary: SWAPW at the limits of its values
instruction: SWAPW
origin: avs fill, with the model's results
given: {a2: -91}
run: swapw [a0], a1, ->a2
cases:
- rule: Memory gets the low bytes of SrcR. The old value is sign-extended
  cases:
  - name: the smallest
    given: {a0: 0x83c, a1: 0xe7a167037fffffff, memory: {0x83a: a327000000807142}}
    expect: {a2: 0xffffffff80000000, memory: {0x83c: ffffff7f}}
  - name: the largest
    given: {a0: 0x8c0, a1: 0x5fac91e380000000, memory: {0x8be: 5ba4ffffff7fd8e9}}
    expect: {a2: 0x7fffffff, memory: {0x8c0: 00000080}}
  - name: mixed bytes
    given: {a0: 0xa10, a1: 0x92fb2c256e5a7d56, memory: {0xa0e: 3c03a982a591d934}}
    expect: {a2: 0xffffffff91a582a9, memory: {0xa10: 567d5a6e}}
  - name: zero
    given: {a0: 0x5fc, a1: 0x5a60e1b3ffffffff, memory: {0x5fa: 0e1600000000e655}}
    expect: {a2: 0, memory: {0x5fc: ffffffff}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x4a6774739b55992, memory: {0xffc: e1c48524}}
    run: swapw.aq [a0], a1, ->a2
    expect: {a2: 0x2485c4e1, memory: {0xffc: 9259b539}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0xbc9132d92da5c503, ring: 2, memory: {0xbfc: 48d5e208}}
    run: swapw.aqrl [a0], a1, ->a2
    expect: {a2: 0x8e2d548, memory: {0xbfc: 03c5a52d}}
