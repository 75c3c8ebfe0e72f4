id: PTO-AVS-SCALAR-LW-ADD-RESULT-001
summary: LW.ADD at the limits of its values
instruction: LW.ADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a2: -91}
cases:
- rule: Memory gets the operation's result at its own width. The old value is sign-extended
  run: lw.add [a0], a1, ->a2
  cases:
  - name: zeros
    given: {a0: 0x458, a1: 0x9ea3d60100000000, memory: {0x456: 675600000000e2cb}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x5f4, a1: 0x52618cb9ffffffff, memory: {0x5f2: 1fcdffffffff92ba}}
    expect: {a2: -1, memory: {0x5f4: fe}}
  - name: 0 and -1
    given: {a0: 0x474, a1: 0x1bf03023ffffffff, memory: {0x472: 7275000000005b53}}
    expect: {a2: 0, memory: {0x474: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x880, a1: 0xa8c7f27500000000, memory: {0x87e: 287bffffffffe627}}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0xa0c, a1: 0xfc87bba900000001, memory: {0xa0a: bc49ffffffff5a64}}
    expect: {a2: -1, memory: {0xa0c: 00000000}}
  - name: the largest and 1
    given: {a0: 0x828, a1: 0xa0dcade300000001, memory: {0x826: edc6ffffff7fbcc1}}
    expect: {a2: 0x7fffffff, memory: {0x828: 00000080}}
  - name: the largest and the smallest
    given: {a0: 0xa84, a1: 0x719114ed80000000, memory: {0xa82: 3d39ffffff7f336d}}
    expect: {a2: 0x7fffffff, memory: {0xa87: ff}}
  - name: the smallest and the largest
    given: {a0: 0x824, a1: 0xc9d9c1bb7fffffff, memory: {0x822: a73100000080e76f}}
    expect: {a2: 0xffffffff80000000, memory: {0x824: ffffffff}}
  - name: equal upper halves
    given: {a0: 0x554, a1: 0x4d305b43ea328001, memory: {0x552: 0572ff7f32eaaa6e}}
    expect: {a2: 0xffffffffea327fff, memory: {0x554: 000065d4}}
  - name: positive and negative
    given: {a0: 0xa50, a1: 0x1a298ee7af9aa426, memory: {0xa4e: 2217e880d66a23e4}}
    expect: {a2: 0x6ad680e8, memory: {0xa50: 0e25711a}}
  - name: negative and positive
    given: {a0: 0xa68, a1: 0xcb5190ab6c1c3b12, memory: {0xa66: 67879b9fbab2ce5b}}
    expect: {a2: 0xffffffffb2ba9f9b, memory: {0xa68: addad61e}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x2db29095c2d4edd, core_state: 1, memory: {0xffc: 27103ed9}}
    run: lw.add.aqf [a0], a1, ->a2
    expect: {a2: 0xffffffffd93e1027, memory: {0xffc: 045f6b35}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x509527116660a71c, core_state: 2, memory: {0xbfc: b9f6ab57}}
    run: lw.add.aqrlf [a0], a1, ->a2
    expect: {a2: 0x57abf6b9, memory: {0xbfc: d59d0cbe}}
