id: PTO-AVS-SCALAR-SD-XOR-STORE-001
summary: SD.XOR at the limits of its values
instruction: SD.XOR
origin: avs fill, with the model's results
run: sd.xor [a0], a1
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  cases:
  - name: zeros
    given: {a0: 0x5b8, memory: {0x5b6: f55c, 0x5c0: 24e6}}
    expect: {}
  - name: all ones
    given: {a0: 0x5c0, a1: -1, memory: {0x5be: 1909ffffffffffff fffffeb1}}
    expect: {memory: {0x5c0: 0000000000000000}}
  - name: 0 and -1
    given: {a0: 0x8a8, a1: -1, memory: {0x8a6: ea79, 0x8b0: bd70}}
    expect: {memory: {0x8a8: ffffffffffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x8f8, memory: {0x8f6: 9ad1ffffffffffff ffff6f62}}
    expect: {}
  - name: "-1 and 1"
    given: {a0: 0x8c0, a1: 1, memory: {0x8be: 1865ffffffffffff ffff57c4}}
    expect: {memory: {0x8c0: fe}}
  - name: the largest and 1
    given: {a0: 0x5b8, a1: 1, memory: {0x5b6: 2d92ffffffffffff ff7fd88d}}
    expect: {memory: {0x5b8: fe}}
  - name: the largest and the smallest
    given: {a0: 0x8f8, a1: 0x8000000000000000, memory: {0x8f6: 1a02ffffffffffff ff7fc307}}
    expect: {memory: {0x8ff: ff}}
  - name: the smallest and the largest
    given: {a0: 0x480, a1: 0x7fffffffffffffff, memory: {0x47e: e116000000000000 00801c8f}}
    expect: {memory: {0x480: ffffffffffffffff}}
  - name: equal upper halves
    given: {a0: 0x558, a1: 0x9270a28380000001, memory: {0x556: aa73ffffff7f83a2 70920b1c}}
    expect: {memory: {0x558: feffffff00000000}}
  - name: positive and negative
    given: {a0: 0x738, a1: 0xba5fa4613f7e1be2, memory: {0x736: 589a0bc361fc0728 1d4b4aef}}
    expect: {memory: {0x738: e9d81fc3668c42f1}}
  - name: negative and positive
    given: {a0: 0x500, a1: 0x7eae8fa97f2f052b, memory: {0x4fe: f27ee7b378ba3209 01920c7a}}
    expect: {memory: {0x500: ccb657c59b86afec}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x1482413ab56c3598, memory: {0xff8: cd201786af557084}}
    expect: {memory: {0xff8: 55157b339514f290}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x65cab6c87505903e, ring: 2, memory: {0xbf8: bd1b93a23da23973}}
    expect: {memory: {0xbf8: 838b96d7f514f316}}
