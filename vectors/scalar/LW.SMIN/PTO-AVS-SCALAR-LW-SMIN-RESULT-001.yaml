id: PTO-AVS-SCALAR-LW-SMIN-RESULT-001
summary: LW.SMIN at the limits of its values
instruction: LW.SMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a2: -91}
cases:
- rule: Memory gets the operation's result at its own width. The old value is sign-extended
  run: lw.smin [a0], a1, ->a2
  cases:
  - name: zeros
    given: {a0: 0x97c, a1: 0xa960b06700000000, memory: {0x97a: f7e500000000e768}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x8e4, a1: 0x47198979ffffffff, memory: {0x8e2: 6c25ffffffff0c4c}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0x79c, a1: 0x8cb2b61ffffffff, memory: {0x79a: 2cdb000000003aea}}
    expect: {a2: 0, memory: {0x79c: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x458, a1: 0xad5b56d100000000, memory: {0x456: 4c8effffffff018e}}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x850, a1: 0xacdbcbbd00000001, memory: {0x84e: 5776ffffffff2184}}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0x568, a1: 0xd3db1c8300000001, memory: {0x566: db25ffffff7f02e9}}
    expect: {a2: 0x7fffffff, memory: {0x568: 01000000}}
  - name: the largest and the smallest
    given: {a0: 0x7a0, a1: 0x6a8935d580000000, memory: {0x79e: facfffffff7f2120}}
    expect: {a2: 0x7fffffff, memory: {0x7a0: 00000080}}
  - name: the smallest and the largest
    given: {a0: 0xa40, a1: 0xd98b2f097fffffff, memory: {0xa3e: a22a00000080ab9f}}
    expect: {a2: 0xffffffff80000000}
  - name: equal upper halves
    given: {a0: 0x6f8, a1: 0x5820bc33ec398001, memory: {0x6f6: 30fdff7f39ec605e}}
    expect: {a2: 0xffffffffec397fff}
  - name: positive and negative
    given: {a0: 0x4a8, a1: 0x4d242a2399533af0, memory: {0x4a6: 74632ca55074011c}}
    expect: {a2: 0x7450a52c, memory: {0x4a8: f03a5399}}
  - name: negative and positive
    given: {a0: 0x780, a1: 0xd487a8d356de3772, memory: {0x77e: 5d33956e08a2dbb1}}
    expect: {a2: 0xffffffffa2086e95}
- rule: The last bytes that a ring may reach are like any others
  run: lw.smin.rl [a0], a1, ->a2
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x446630fe, memory: {0xffc: fd3f767a}}
    expect: {a2: 0x7a763ffd, memory: {0xffc: fe306644}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x54da4770, core_state: 2, memory: {0xbfc: 19564964}}
    expect: {a2: 0x64495619, memory: {0xbfc: 7047da54}}
