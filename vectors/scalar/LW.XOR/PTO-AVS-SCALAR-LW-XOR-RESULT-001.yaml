id: PTO-AVS-SCALAR-LW-XOR-RESULT-001
summary: LW.XOR at the limits of its values
instruction: LW.XOR
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a2: -91}
cases:
- rule: Memory gets the operation's result at its own width. The old value is sign-extended
  run: lw.xor [a0], a1, ->a2
  cases:
  - name: zeros
    given: {a0: 0x534, a1: 0xbb6f545d00000000, memory: {0x532: d5a100000000bd87}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x5e4, a1: 0x109f2fe1ffffffff, memory: {0x5e2: 8baaffffffff668f}}
    expect: {a2: -1, memory: {0x5e4: 00000000}}
  - name: 0 and -1
    given: {a0: 0xa60, a1: 0x7457c7ebffffffff, memory: {0xa5e: e23300000000f108}}
    expect: {a2: 0, memory: {0xa60: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x664, a1: 0xcdb483fd00000000, memory: {0x662: 4007ffffffffd0a7}}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x64c, a1: 0xdcf9f9bd00000001, memory: {0x64a: e8d3ffffffffcd84}}
    expect: {a2: -1, memory: {0x64c: fe}}
  - name: the largest and 1
    given: {a0: 0x598, a1: 0x98ea574300000001, memory: {0x596: d879ffffff7f3a65}}
    expect: {a2: 0x7fffffff, memory: {0x598: fe}}
  - name: the largest and the smallest
    given: {a0: 0x678, a1: 0x1d91197580000000, memory: {0x676: a662ffffff7fb1d7}}
    expect: {a2: 0x7fffffff, memory: {0x67b: ff}}
  - name: the smallest and the largest
    given: {a0: 0x4dc, a1: 0xe1e24ced7fffffff, memory: {0x4da: 769100000080b7a8}}
    expect: {a2: 0xffffffff80000000, memory: {0x4dc: ffffffff}}
  - name: equal upper halves
    given: {a0: 0x504, a1: 0x384903ffbf8e8001, memory: {0x502: 671eff7f8ebf9b73}}
    expect: {a2: 0xffffffffbf8e7fff, memory: {0x504: feff0000}}
  - name: positive and negative
    given: {a0: 0x8e0, a1: 0x16648dab973d6e65, memory: {0x8de: 0b093afaff5bcc2f}}
    expect: {a2: 0x5bfffa3a, memory: {0x8e0: 5f94c2cc}}
  - name: negative and positive
    given: {a0: 0x94c, a1: 0xd0980ea367e663ae, memory: {0x94a: 09fc1809438a832b}}
    expect: {a2: 0xffffffff8a430918, memory: {0x94c: b66aa5ed}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0xdcf83e18e049438a, memory: {0xffc: 62b0b5e9}}
    run: lw.xor.aqrl [a0], a1, ->a2
    expect: {a2: 0xffffffffe9b5b062, memory: {0xffc: e8f3fc09}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x46e7417f2acb6412, core_state: 15, memory: {0xbfc: ba8af768}}
    run: lw.xor.aqrlf [a0], a1, ->a2
    expect: {a2: 0x68f78aba, memory: {0xbfc: a8ee3c42}}
