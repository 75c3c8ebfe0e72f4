id: PTO-AVS-SCALAR-LW-OR-RESULT-001
summary: LW.OR at the limits of its values
instruction: LW.OR
origin: avs fill, with the model's results
given: {a2: -91}
run: lw.or [a0], a1, ->a2
cases:
- rule: Memory gets the operation's result at its own width. The old value is sign-extended
  cases:
  - name: zeros
    given: {a0: 0x8fc, a1: 0x846b19db00000000, memory: {0x8fa: e6e200000000518f}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x5c0, a1: 0x7009145bffffffff, memory: {0x5be: 73f4ffffffff1fcb}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0x508, a1: 0x1385aad3ffffffff, memory: {0x506: c507000000005a84}}
    expect: {a2: 0, memory: {0x508: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x5bc, a1: 0xd0e664cb00000000, memory: {0x5ba: 4faaffffffffb131}}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x780, a1: 0x8761ff9900000001, memory: {0x77e: fc23ffffffff8c93}}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0xa08, a1: 0xa3e4ed0700000001, memory: {0xa06: 9b7bffffff7fbaf5}}
    expect: {a2: 0x7fffffff}
  - name: the largest and the smallest
    given: {a0: 0x6bc, a1: 0x2a84a1df80000000, memory: {0x6ba: 5bf9ffffff7f4933}}
    expect: {a2: 0x7fffffff, memory: {0x6bf: ff}}
  - name: the smallest and the largest
    given: {a0: 0x840, a1: 0xcd8f392d7fffffff, memory: {0x83e: 642e000000805897}}
    expect: {a2: 0xffffffff80000000, memory: {0x840: ffffffff}}
  - name: equal upper halves
    given: {a0: 0x778, a1: 0x35d65133b6908001, memory: {0x776: dde2ff7f90b6f362}}
    expect: {a2: 0xffffffffb6907fff, memory: {0x779: ff}}
  - name: positive and negative
    given: {a0: 0x6fc, a1: 0x5a26edc99f86636b, memory: {0x6fa: 9d5dd27f474a1734}}
    expect: {a2: 0x4a477fd2, memory: {0x6fc: fb7fc7df}}
  - name: negative and positive
    given: {a0: 0x540, a1: 0xb561be9d40c49cdb, memory: {0x53e: 92c394540bafc331}}
    expect: {a2: 0xffffffffaf0b5494, memory: {0x540: dfdccfef}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0xf4c5a35369956ff, memory: {0xffc: 1ef8c947}}
    run: lw.or.aqf [a0], a1, ->a2
    expect: {a2: 0x47c9f81e, memory: {0xffc: fffed977}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x41aa04bbaecbd5e1, ring: 11, memory: {0xbfc: fdac43be}}
    run: lw.or.f [a0], a1, ->a2
    expect: {a2: 0xffffffffbe43acfd, memory: {0xbfd: fdcb}}
