id: PTO-AVS-SCALAR-LW-ADD-RESULT-001
summary: LW.ADD at the limits of its values
instruction: LW.ADD
origin: avs fill, with the model's results
given: {a2: -91}
run: lw.add [a0], a1, ->a2
cases:
- rule: Memory gets the operation's result at its own width. The old value is sign-extended
  cases:
  - name: zeros
    given: {a0: 0x63c, a1: 0x834f69dd00000000, memory: {0x63a: 675600000000e2cb}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x880, a1: 0x3690d6f5ffffffff, memory: {0x87e: 1fcdffffffff92ba}}
    expect: {a2: -1, memory: {0x880: fe}}
  - name: 0 and -1
    given: {a0: 0x95c, a1: 0x74e4308fffffffff, memory: {0x95a: e007000000007275}}
    expect: {a2: 0, memory: {0x95c: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x6fc, a1: 0xde8f1bd900000000, memory: {0x6fa: 2989ffffffff287b}}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x540, a1: 0xfc87bba900000001, memory: {0x53e: babcffffffff495a}}
    expect: {a2: -1, memory: {0x540: 00000000}}
  - name: the largest and 1
    given: {a0: 0x758, a1: 0xa0dcade300000001, memory: {0x756: 7eedffffff7fc6bc}}
    expect: {a2: 0x7fffffff, memory: {0x758: 00000080}}
  - name: the largest and the smallest
    given: {a0: 0xa3c, a1: 0x719114ed80000000, memory: {0xa3a: c93dffffff7f3933}}
    expect: {a2: 0x7fffffff, memory: {0xa3f: ff}}
  - name: the smallest and the largest
    given: {a0: 0x780, a1: 0xc9d9c1bb7fffffff, memory: {0x77e: 7da70000008031e7}}
    expect: {a2: 0xffffffff80000000, memory: {0x780: ffffffff}}
  - name: equal upper halves
    given: {a0: 0x7b0, a1: 0x4d305b43ea328001, memory: {0x7ae: 2305ff7f32ea72aa}}
    expect: {a2: 0xffffffffea327fff, memory: {0x7b0: 000065d4}}
  - name: positive and negative
    given: {a0: 0x77c, a1: 0x1a298ee7af9aa426, memory: {0x77a: dec3e880d66a2217}}
    expect: {a2: 0x6ad680e8, memory: {0x77c: 0e25711a}}
  - name: negative and positive
    given: {a0: 0x540, a1: 0x90ab3feb6c1c3b12, memory: {0x53e: ccc69b9fbab26787}}
    expect: {a2: 0xffffffffb2ba9f9b, memory: {0x540: addad61e}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0xd93e102718c92fb8, ring: 1, memory: {0xffc: 632a02c4}}
    run: lw.add.aqrl [a0], a1, ->a2
    expect: {a2: 0xffffffffc4022a63, memory: {0xffc: 1b5acbdc}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x83722a0211c1353c, ring: 9, memory: {0xbfc: 2a9e72a6}}
    run: lw.add.aqrlf [a0], a1, ->a2
    expect: {a2: 0xffffffffa6729e2a, memory: {0xbfc: 66d333b8}}
