id: PTO-AVS-SCALAR-LW-XOR-RESULT-001
summary: LW.XOR at the limits of its values
instruction: LW.XOR
origin: avs fill, with the model's results
given: {a2: -91}
run: lw.xor [a0], a1, ->a2
cases:
- rule: Memory gets the operation's result at its own width. The old value is sign-extended
  cases:
  - name: zeros
    given: {a0: 0x6bc, a1: 0x9ee7773300000000, memory: {0x6ba: d5a100000000bd87}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x600, a1: 0x5db096e1ffffffff, memory: {0x5fe: f335ffffffff8baa}}
    expect: {a2: -1, memory: {0x600: 00000000}}
  - name: 0 and -1
    given: {a0: 0x768, a1: 0x5d22047ffffffff, memory: {0x766: f5c500000000e233}}
    expect: {a2: 0, memory: {0x768: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x43c, a1: 0xcdb483fd00000000, memory: {0x43a: 4540ffffffff07d0}}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x940, a1: 0xdcf9f9bd00000001, memory: {0x93e: 42e8ffffffffd3cd}}
    expect: {a2: -1, memory: {0x940: fe}}
  - name: the largest and 1
    given: {a0: 0x858, a1: 0x98ea574300000001, memory: {0x856: e12cffffff7fd879}}
    expect: {a2: 0x7fffffff, memory: {0x858: fe}}
  - name: the largest and the smallest
    given: {a0: 0x5fc, a1: 0xbf1761f80000000, memory: {0x5fa: 9e48ffffff7fa662}}
    expect: {a2: 0x7fffffff, memory: {0x5ff: ff}}
  - name: the smallest and the largest
    given: {a0: 0x9c0, a1: 0xf4da62317fffffff, memory: {0x9be: 6214000000807691}}
    expect: {a2: 0xffffffff80000000, memory: {0x9c0: ffffffff}}
  - name: equal upper halves
    given: {a0: 0x9f0, a1: 0x4ce26ccdbf8e8001, memory: {0x9ee: b919ff7f8ebf671e}}
    expect: {a2: 0xffffffffbf8e7fff, memory: {0x9f0: feff0000}}
  - name: positive and negative
    given: {a0: 0x8fc, a1: 0x724fd6bd973d6e65, memory: {0x8fa: 54973afaff5b950b}}
    expect: {a2: 0x5bfffa3a, memory: {0x8fc: 5f94c2cc}}
  - name: negative and positive
    given: {a0: 0x480, a1: 0xae9d14b767e663ae, memory: {0x47e: 36511809438aa209}}
    expect: {a2: 0xffffffff8a430918, memory: {0x480: b66aa5ed}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x80cffa43c5940cfe, memory: {0xffc: 7d26c2de}}
    run: lw.xor.aqrlf [a0], a1, ->a2
    expect: {a2: 0xffffffffdec2267d, memory: {0xffc: 832a561b}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0xb3f0d72ee156db1b, ring: 2, memory: {0xbfc: 343b894a}}
    run: lw.xor.rl [a0], a1, ->a2
    expect: {a2: 0x4a893b34, memory: {0xbfc: 2fe0dfab}}
