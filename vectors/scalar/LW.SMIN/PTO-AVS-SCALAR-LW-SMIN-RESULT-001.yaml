id: PTO-AVS-SCALAR-LW-SMIN-RESULT-001
summary: LW.SMIN at the limits of its values
instruction: LW.SMIN
origin: avs fill, with the model's results
given: {a2: -91}
run: lw.smin [a0], a1, ->a2
cases:
- rule: Memory gets the operation's result at its own width. The old value is sign-extended
  cases:
  - name: zeros
    given: {a0: 0x77c, a1: 0xa78b466700000000, memory: {0x77a: f7e500000000e768}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x600, a1: 0x14b291cfffffffff, memory: {0x5fe: 6c25ffffffff0c4c}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0x914, a1: 0x6b8e0449ffffffff, memory: {0x912: 2cdb000000003aea}}
    expect: {a2: 0, memory: {0x914: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x8bc, a1: 0xfe95af2b00000000, memory: {0x8ba: 044cffffffff8e01}}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x880, a1: 0xacdbcbbd00000001, memory: {0x87e: 8357ffffffff7621}}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0x858, a1: 0xd3db1c8300000001, memory: {0x856: 26dbffffff7f2502}}
    expect: {a2: 0x7fffffff, memory: {0x858: 01000000}}
  - name: the largest and the smallest
    given: {a0: 0x63c, a1: 0x6c0eee2580000000, memory: {0x63a: facfffffff7f2120}}
    expect: {a2: 0x7fffffff, memory: {0x63c: 00000080}}
  - name: the smallest and the largest
    given: {a0: 0x9c0, a1: 0xc073f4d77fffffff, memory: {0x9be: a22a00000080ab9f}}
    expect: {a2: 0xffffffff80000000}
  - name: equal upper halves
    given: {a0: 0x968, a1: 0x575927a1ec398001, memory: {0x966: 30fdff7f39ec605e}}
    expect: {a2: 0xffffffffec397fff}
  - name: positive and negative
    given: {a0: 0xa7c, a1: 0xd60fe3199533af0, memory: {0xa7a: 74632ca55074011c}}
    expect: {a2: 0x7450a52c, memory: {0xa7c: f03a5399}}
  - name: negative and positive
    given: {a0: 0x9c0, a1: 0xe854a46356de3772, memory: {0x9be: 5d33956e08a2dbb1}}
    expect: {a2: 0xffffffffa2086e95}
- rule: The last bytes that a ring may reach are like any others
  run: lw.smin.rl [a0], a1, ->a2
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x446630fe, memory: {0xffc: fd3f767a}}
    expect: {a2: 0x7a763ffd, memory: {0xffc: fe306644}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x54da4770, ring: 2, memory: {0xbfc: 19564964}}
    expect: {a2: 0x64495619, memory: {0xbfc: 7047da54}}
