id: PTO-AVS-SCALAR-SWAPW-RESULT-001
summary: SWAPW at the limits of its values
instruction: SWAPW
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a2: -91}
cases:
- rule: Memory gets the low bytes of SrcR. The old value is sign-extended
  run: swapw [a0], a1, ->a2
  cases:
  - name: the smallest
    given: {a0: 0x77c, a1: 0xea680def7fffffff, memory: {0x77a: a327000000807142}}
    expect: {a2: 0xffffffff80000000, memory: {0x77c: ffffff7f}}
  - name: the largest
    given: {a0: 0x57c, a1: 0x122c9f7180000000, memory: {0x57a: 605bffffff7fa4d8}}
    expect: {a2: 0x7fffffff, memory: {0x57c: 00000080}}
  - name: mixed bytes
    given: {a0: 0x674, a1: 0xba6e6da16e5a7d56, memory: {0x672: 933ca982a59103d9}}
    expect: {a2: 0xffffffff91a582a9, memory: {0x674: 567d5a6e}}
  - name: zero
    given: {a0: 0x4a8, a1: 0x3a887937ffffffff, memory: {0x4a6: 16e60000000055e2}}
    expect: {a2: 0, memory: {0x4a8: ffffffff}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x4a6774739b55992, memory: {0xffc: e1c48524}}
    run: swapw.aq [a0], a1, ->a2
    expect: {a2: 0x2485c4e1, memory: {0xffc: 9259b539}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0xbc9132d92da5c503, core_state: 2, memory: {0xbfc: 48d5e208}}
    run: swapw.aqrl [a0], a1, ->a2
    expect: {a2: 0x8e2d548, memory: {0xbfc: 03c5a52d}}
