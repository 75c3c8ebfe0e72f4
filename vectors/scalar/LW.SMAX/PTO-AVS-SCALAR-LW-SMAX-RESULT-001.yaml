id: PTO-AVS-SCALAR-LW-SMAX-RESULT-001
summary: LW.SMAX at the limits of its values
instruction: LW.SMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a2: -91}
cases:
- rule: Memory gets the operation's result at its own width. The old value is sign-extended
  run: lw.smax [a0], a1, ->a2
  cases:
  - name: zeros
    given: {a0: 0x7f4, a1: 0xf02d203500000000, memory: {0x7f2: 9105000000008cca}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x878, a1: 0x597a9519ffffffff, memory: {0x876: ec37ffffffff9f65}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0x954, a1: 0x46285de7ffffffff, memory: {0x952: a6ad00000000f3e9}}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: 0x4cc, a1: 0x9917492900000000, memory: {0x4ca: fe4bffffffffb519}}
    expect: {a2: -1, memory: {0x4cc: 00000000}}
  - name: "-1 and 1"
    given: {a0: 0x82c, a1: 0x8a3a01e300000001, memory: {0x82a: b305ffffffffa51f}}
    expect: {a2: -1, memory: {0x82c: 01000000}}
  - name: the largest and 1
    given: {a0: 0x74c, a1: 0xf3461cab00000001, memory: {0x74a: 767bffffff7f96ab}}
    expect: {a2: 0x7fffffff}
  - name: the largest and the smallest
    given: {a0: 0x8cc, a1: 0x7a98eff380000000, memory: {0x8ca: ab6dffffff7f0676}}
    expect: {a2: 0x7fffffff}
  - name: the smallest and the largest
    given: {a0: 0x750, a1: 0xf87ce4a97fffffff, memory: {0x74e: fe1d00000080aa1c}}
    expect: {a2: 0xffffffff80000000, memory: {0x750: ffffff7f}}
  - name: equal upper halves
    given: {a0: 0x508, a1: 0x782835fcc138001, memory: {0x506: a16cff7f13cc583a}}
    expect: {a2: 0xffffffffcc137fff, memory: {0x508: 0180}}
  - name: positive and negative
    given: {a0: 0x894, a1: 0x49ea538da0efc400, memory: {0x892: ed038361b16dd69b}}
    expect: {a2: 0x6db16183}
  - name: negative and positive
    given: {a0: 0xa50, a1: 0x925e252550cfcc12, memory: {0xa4e: 216f63a076a02373}}
    expect: {a2: 0xffffffffa076a063, memory: {0xa50: 12cccf50}}
- rule: The last bytes that a ring may reach are like any others
  run: lw.smax.aq [a0], a1, ->a2
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x5a32e0c7, core_state: 1, memory: {0xffc: 2a1b5b47}}
    expect: {a2: 0x475b1b2a, memory: {0xffc: c7e0325a}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x580a6d08, core_state: 6, memory: {0xbfc: 778efc4c}}
    expect: {a2: 0x4cfc8e77, memory: {0xbfc: 086d0a58}}
