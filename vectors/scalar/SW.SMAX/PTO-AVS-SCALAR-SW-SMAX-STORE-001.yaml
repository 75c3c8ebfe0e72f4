id: PTO-AVS-SCALAR-SW-SMAX-STORE-001
summary: SW.SMAX at the limits of its values
instruction: SW.SMAX
origin: avs fill, with the model's results
run: sw.smax [a0], a1
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  cases:
  - name: zeros
    given: {a0: 0x43c, a1: 0xf479fa5f00000000, memory: {0x43a: 80cc000000005c1e}}
    expect: {}
  - name: all ones
    given: {a0: 0x9c0, a1: 0xf0a2d03ffffffff, memory: {0x9be: d64fffffffffaabd}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0xa88, a1: 0x71b2e075ffffffff, memory: {0xa86: a75400000000de2b}}
    expect: {}
  - name: "-1 and 0"
    given: {a0: 0x73c, a1: 0x91c92c5500000000, memory: {0x73a: 5815ffffffffceb2}}
    expect: {memory: {0x73c: 00000000}}
  - name: "-1 and 1"
    given: {a0: 0x440, a1: 0xf6cc094f00000001, memory: {0x43e: a6aeffffffff0243}}
    expect: {memory: {0x440: 01000000}}
  - name: the largest and 1
    given: {a0: 0x930, a1: 0xf20ae0d100000001, memory: {0x92e: b79affffff7f4ae0}}
    expect: {}
  - name: the largest and the smallest
    given: {a0: 0x87c, a1: 0x587b02ab80000000, memory: {0x87a: 5293ffffff7f63b0}}
    expect: {}
  - name: the smallest and the largest
    given: {a0: 0x880, a1: 0x8f0c3bfd7fffffff, memory: {0x87e: 5cfd000000808933}}
    expect: {memory: {0x880: ffffff7f}}
  - name: equal upper halves
    given: {a0: 0x894, a1: 0x5d05fd3eced8001, memory: {0x892: 1574ff7fedec4b7e}}
    expect: {memory: {0x894: 0180}}
  - name: positive and negative
    given: {a0: 0x87c, a1: 0x28065941a25e027f, memory: {0x87a: cd3cd346394bfbf4}}
    expect: {}
  - name: negative and positive
    given: {a0: 0x640, a1: 0xb4f97e497f724b74, memory: {0x63e: ca2ee6a9dfa19726}}
    expect: {memory: {0x640: 744b727f}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x605ae085, memory: {0xffc: 67ef5241}}
    run: sw.smax.rl [a0], a1
    expect: {memory: {0xffc: 85e05a60}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x7ffe2ec1, ring: 2, memory: {0xbfc: 298d4d46}}
    expect: {memory: {0xbfc: c12efe7f}}
