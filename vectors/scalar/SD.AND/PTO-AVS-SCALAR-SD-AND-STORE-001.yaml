id: PTO-AVS-SCALAR-SD-AND-STORE-001
summary: SD.AND at the limits of its values
instruction: SD.AND
origin: avs fill, with the model's results
run: sd.and [a0], a1
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  cases:
  - name: zeros
    given: {a0: 0x878, memory: {0x876: af89, 0x880: 1582}}
    expect: {}
  - name: all ones
    given: {a0: 0xa80, a1: -1, memory: {0xa7e: 7915ffffffffffff ffff7a39}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0xa28, a1: -1, memory: {0xa26: 7336, 0xa30: 6dc3}}
    expect: {}
  - name: "-1 and 0"
    given: {a0: 0x678, memory: {0x676: 854affffffffffff ffff72ce}}
    expect: {memory: {0x678: 0000000000000000}}
  - name: "-1 and 1"
    given: {a0: 0x780, a1: 1, memory: {0x77e: 8136ffffffffffff ffff5653}}
    expect: {memory: {0x780: 0100000000000000}}
  - name: the largest and 1
    given: {a0: 0x460, a1: 1, memory: {0x45e: 2033ffffffffffff ff7f4784}}
    expect: {memory: {0x460: 0100000000000000}}
  - name: the largest and the smallest
    given: {a0: 0x7b8, a1: 0x8000000000000000, memory: {0x7b6: 2f7cffffffffffff ff7ffb9e}}
    expect: {memory: {0x7b8: 0000000000000000}}
  - name: the smallest and the largest
    given: {a0: 0x740, a1: 0x7fffffffffffffff, memory: {0x73e: 437e000000000000 0080a72b}}
    expect: {memory: {0x747: 00}}
  - name: equal upper halves
    given: {a0: 0x7a8, a1: 0xe7b9b53d80000001, memory: {0x7a6: 476effffff7f3db5 b9e769a7}}
    expect: {memory: {0x7a8: 01000000}}
  - name: positive and negative
    given: {a0: 0x678, a1: 0x9fd638c73bcce5bd, memory: {0x676: 0b39d42b72c4dd73 096aaab3}}
    expect: {memory: {0x678: 94214000c530000a}}
  - name: negative and positive
    given: {a0: 0x9c0, a1: 0x71e02e5892daf46d, memory: {0x9be: 1f2e2798328fe69a a4bfefac}}
    expect: {memory: {0x9c0: 25901282400aa031}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x244d2d1e27bf9f6f, memory: {0xff8: 6510df2d842159c1}}
    run: sd.and.rlf [a0], a1
    expect: {memory: {0xffa: 9f2504214900}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0xea6dbe572b9a5445, ring: 2, memory: {0xbf8: e633c390e5bb4c09}}
    run: sd.and.rl [a0], a1
    expect: {memory: {0xbf8: 4410820045ba4c08}}
