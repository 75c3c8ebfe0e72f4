id: PTO-AVS-SCALAR-SW-SMIN-STORE-001
summary: SW.SMIN at the limits of its values
instruction: SW.SMIN
origin: avs fill, with the model's results
run: sw.smin [a0], a1
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  cases:
  - name: zeros
    given: {a0: 0xabc, a1: 0xc483f4a100000000, memory: {0xaba: 0c1100000000b6c0}}
    expect: {}
  - name: all ones
    given: {a0: 0x980, a1: 0x23f67dffffffff, memory: {0x97e: 17b4ffffffff6f6f}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0x9c4, a1: 0x600c9d05ffffffff, memory: {0x9c2: 7558000000003726}}
    expect: {memory: {0x9c4: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x8fc, a1: 0xad669eef00000000, memory: {0x8fa: bfc4ffffffffc233}}
    expect: {}
  - name: "-1 and 1"
    given: {a0: 0x580, a1: 0xe63fb89d00000001, memory: {0x57e: d2f7ffffffff1728}}
    expect: {}
  - name: the largest and 1
    given: {a0: 0x690, a1: 0xf0836c4900000001, memory: {0x68e: e859ffffff7feb4c}}
    expect: {memory: {0x690: 01000000}}
  - name: the largest and the smallest
    given: {a0: 0x6bc, a1: 0x3be8eb180000000, memory: {0x6ba: 8bc6ffffff7fa3ad}}
    expect: {memory: {0x6bc: 00000080}}
  - name: the smallest and the largest
    given: {a0: 0x900, a1: 0xf9b259ab7fffffff, memory: {0x8fe: a2d300000080caf6}}
    expect: {}
  - name: equal upper halves
    given: {a0: 0x524, a1: 0x3a733b77ca998001, memory: {0x522: 5b5fff7f99ca427c}}
    expect: {}
  - name: positive and negative
    given: {a0: 0x57c, a1: 0x1acb4d4598cb3a02, memory: {0x57a: c494dff9107201ec}}
    expect: {memory: {0x57c: 023acb98}}
  - name: negative and positive
    given: {a0: 0x900, a1: 0xce55ba8b4ae50f80, memory: {0x8fe: 74f715042aa54fdd}}
    expect: {}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x445da33b, ring: 1, memory: {0xffc: 1e561d71}}
    expect: {memory: {0xffc: 3ba35d44}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x54cbf404, ring: 4, memory: {0xbfc: df770471}}
    expect: {memory: {0xbfc: 04f4cb54}}
