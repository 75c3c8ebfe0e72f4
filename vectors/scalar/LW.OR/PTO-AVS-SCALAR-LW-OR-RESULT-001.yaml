id: PTO-AVS-SCALAR-LW-OR-RESULT-001
summary: LW.OR at the limits of its values
instruction: LW.OR
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a2: -91}
cases:
- rule: Memory gets the operation's result at its own width. The old value is sign-extended
  run: lw.or [a0], a1, ->a2
  cases:
  - name: zeros
    given: {a0: 0x460, a1: 0x9e8d523300000000, memory: {0x45e: e6e200000000518f}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x7d0, a1: 0x60940107ffffffff, memory: {0x7ce: f41fffffffffcb1a}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0xa64, a1: 0x1385aad3ffffffff, memory: {0xa62: 075a000000008438}}
    expect: {a2: 0, memory: {0xa64: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x6b4, a1: 0xd0e664cb00000000, memory: {0x6b2: aab1ffffffff316a}}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x554, a1: 0x8761ff9900000001, memory: {0x552: 8c93ffffffffe6ba}}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0x910, a1: 0xa3e4ed0700000001, memory: {0x90e: 7bbaffffff7ff556}}
    expect: {a2: 0x7fffffff}
  - name: the largest and the smallest
    given: {a0: 0x710, a1: 0x2a84a1df80000000, memory: {0x70e: f949ffffff7f3384}}
    expect: {a2: 0x7fffffff, memory: {0x713: ff}}
  - name: the smallest and the largest
    given: {a0: 0x75c, a1: 0xcd8f392d7fffffff, memory: {0x75a: 2e58000000809768}}
    expect: {a2: 0xffffffff80000000, memory: {0x75c: ffffffff}}
  - name: equal upper halves
    given: {a0: 0x748, a1: 0x35d65133b6908001, memory: {0x746: 6058ff7f90b65b9d}}
    expect: {a2: 0xffffffffb6907fff, memory: {0x749: ff}}
  - name: positive and negative
    given: {a0: 0x5dc, a1: 0x163c139b9f86636b, memory: {0x5da: 26ded27f474ab692}}
    expect: {a2: 0x4a477fd2, memory: {0x5dc: fb7fc7df}}
  - name: negative and positive
    given: {a0: 0x5c0, a1: 0xc2ff022340c49cdb, memory: {0x5be: 829094540bafde10}}
    expect: {a2: 0xffffffffaf0b5494, memory: {0x5c0: dfdccfef}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0xf00989e85252619d, core_state: 1, memory: {0xffc: ff569936}}
    run: lw.or.rl [a0], a1, ->a2
    expect: {a2: 0x369956ff, memory: {0xffd: 77db76}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x9085747e30725fb9, core_state: 6, memory: {0xbfc: e1d5cbae}}
    run: lw.or.rlf [a0], a1, ->a2
    expect: {a2: 0xffffffffaecbd5e1, memory: {0xbfc: f9dffbbe}}
