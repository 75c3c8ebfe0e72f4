id: PTO-AVS-SCALAR-SW-OR-STORE-001
summary: SW.OR at the limits of its values
instruction: SW.OR
origin: avs fill, with the model's results
run: sw.or [a0], a1
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  cases:
  - name: zeros
    given: {a0: 0x4fc, a1: 0xc416f80700000000, memory: {0x4fa: d98e000000002c14}}
    expect: {}
  - name: all ones
    given: {a0: 0x540, a1: 0x63a979a5ffffffff, memory: {0x53e: a82fffffffff9d6f}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0x91c, a1: 0x44b44b91ffffffff, memory: {0x91a: 972f00000000b9a6}}
    expect: {memory: {0x91c: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x9fc, a1: 0xc8cc2d6f00000000, memory: {0x9fa: 550fffffffff6ebe}}
    expect: {}
  - name: "-1 and 1"
    given: {a0: 0x780, a1: 0xb67f0ec500000001, memory: {0x77e: dabbffffffff7149}}
    expect: {}
  - name: the largest and 1
    given: {a0: 0x490, a1: 0xad2d3bb300000001, memory: {0x48e: ee41ffffff7f41aa}}
    expect: {}
  - name: the largest and the smallest
    given: {a0: 0x8fc, a1: 0x7bf0542380000000, memory: {0x8fa: 9189ffffff7fb16a}}
    expect: {memory: {0x8ff: ff}}
  - name: the smallest and the largest
    given: {a0: 0x840, a1: 0xa14d49b57fffffff, memory: {0x83e: a1e8000000803cfc}}
    expect: {memory: {0x840: ffffffff}}
  - name: equal upper halves
    given: {a0: 0x944, a1: 0xf751cd4373038001, memory: {0x942: 5cceff7f0373a882}}
    expect: {memory: {0x945: ff}}
  - name: positive and negative
    given: {a0: 0x53c, a1: 0x453e1b2b8c07bb39, memory: {0x53a: 2a9cdee4ca5c3e5a}}
    expect: {memory: {0x53c: ffffcfdc}}
  - name: negative and positive
    given: {a0: 0x800, a1: 0xe066d7015ec54cf6, memory: {0x7fe: 2115938b64a0735f}}
    expect: {memory: {0x800: f7cfe5fe}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x89fb3cf094794f68, ring: 1, memory: {0xffc: ca558954}}
    run: sw.or.rl [a0], a1
    expect: {memory: {0xffc: ea5ff9d4}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x3b975158ca845a6a, ring: 2, memory: {0xbfc: cd820036}}
    run: sw.or.rlf [a0], a1
    expect: {memory: {0xbfc: efda84fe}}
