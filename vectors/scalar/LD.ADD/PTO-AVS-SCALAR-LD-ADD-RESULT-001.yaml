id: PTO-AVS-SCALAR-LD-ADD-RESULT-001
summary: LD.ADD at the limits of its values
instruction: LD.ADD
origin: avs fill, with the model's results
given: {a2: -91}
run: ld.add [a0], a1, ->a2
cases:
- rule: Memory gets the operation's result at its own width
  cases:
  - name: zeros
    given: {a0: 0x4b8, memory: {0x4b6: c258, 0x4c0: ad8a}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x740, a1: -1, memory: {0x73e: 90ceffffffffffff ffff61f2}}
    expect: {a2: -1, memory: {0x740: fe}}
  - name: 0 and -1
    given: {a0: 0x508, a1: -1, memory: {0x506: 5b3d, 0x510: 5eba}}
    expect: {a2: 0, memory: {0x508: ffffffffffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x938, memory: {0x936: de37ffffffffffff ffffc358}}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x500, a1: 1, memory: {0x4fe: 64dbffffffffffff ffffb78a}}
    expect: {a2: -1, memory: {0x500: 0000000000000000}}
  - name: the largest and 1
    given: {a0: 0x820, a1: 1, memory: {0x81e: 8e40ffffffffffff ff7f5d78}}
    expect: {a2: 0x7fffffffffffffff, memory: {0x820: 0000000000000080}}
  - name: the largest and the smallest
    given: {a0: 0x838, a1: 0x8000000000000000, memory: {0x836: acc9ffffffffffff ff7f3b82}}
    expect: {a2: 0x7fffffffffffffff, memory: {0x83f: ff}}
  - name: the smallest and the largest
    given: {a0: 0x540, a1: 0x7fffffffffffffff, memory: {0x53e: 0456000000000000 00809e12}}
    expect: {a2: 0x8000000000000000, memory: {0x540: ffffffffffffffff}}
  - name: equal upper halves
    given: {a0: 0x9c8, a1: 0x3a7cb7cc80000001, memory: {0x9c6: 9207ffffff7fccb7 7c3a8e1a}}
    expect: {a2: 0x3a7cb7cc7fffffff, memory: {0x9c8: 00000000996ff974}}
  - name: positive and negative
    given: {a0: 0x9f8, a1: 0x985fe67c2abb0bf7, memory: {0x9f6: 0f0d83e948d7c10b 947276a5}}
    expect: {a2: 0x72940bc1d748e983, memory: {0x9f8: 7af503023ef2f30a}}
  - name: negative and positive
    given: {a0: 0x740, a1: 0x6ed254f425f3221f, memory: {0x73e: 5cdf6ee855700517 11a8a736}}
    expect: {a2: 0xa81117057055e86e, memory: {0x740: 8d0a4996f96be316}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0xce1249d261eeeb5, memory: {0xff8: eb9985c7b1c0c45a}}
    run: ld.add.rlf [a0], a1, ->a2
    expect: {a2: 0x5ac4c0b1c78599eb, memory: {0xff8: a088a4ed4ee5a567}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x55475b815b213a8b, ring: 9, memory: {0xbf8: be42d0eb40995932}}
    run: ld.add.aq [a0], a1, ->a2
    expect: {a2: 0x32599940ebd042be, memory: {0xbf8: 497df146c2f4a087}}
