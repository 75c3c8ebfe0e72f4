id: PTO-AVS-SCALAR-SW-OR-STORE-001
summary: SW.OR at the limits of its values
instruction: SW.OR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  run: sw.or [a0], a1
  cases:
  - name: zeros
    given: {a0: 0xa60, a1: 0xd18257cd00000000, memory: {0xa5e: d98e000000002c14}}
    expect: {}
  - name: all ones
    given: {a0: 0x978, a1: 0x4a446aa1ffffffff, memory: {0x976: 2f9dffffffff6f9c}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0x8f4, a1: 0x44b44b91ffffffff, memory: {0x8f2: 2fb900000000a6ba}}
    expect: {memory: {0x8f4: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x6e4, a1: 0xc8cc2d6f00000000, memory: {0x6e2: 0f6effffffffbe6e}}
    expect: {}
  - name: "-1 and 1"
    given: {a0: 0xa10, a1: 0xb67f0ec500000001, memory: {0xa0e: 7149ffffffff0b1c}}
    expect: {}
  - name: the largest and 1
    given: {a0: 0x640, a1: 0xed0b215f00000001, memory: {0x63e: 41aaffffff7f9c02}}
    expect: {}
  - name: the largest and the smallest
    given: {a0: 0x880, a1: 0x100b3d3d80000000, memory: {0x87e: b16affffff7f8361}}
    expect: {memory: {0x883: ff}}
  - name: the smallest and the largest
    given: {a0: 0x618, a1: 0xa00917677fffffff, memory: {0x616: fca1000000809f78}}
    expect: {memory: {0x618: ffffffff}}
  - name: equal upper halves
    given: {a0: 0x978, a1: 0xcd67ef3f73038001, memory: {0x976: 8221ff7f0373cc46}}
    expect: {memory: {0x979: ff}}
  - name: positive and negative
    given: {a0: 0x628, a1: 0x1b10a3e38c07bb39, memory: {0x626: 5a7adee4ca5c9ce1}}
    expect: {memory: {0x628: ffffcfdc}}
  - name: negative and positive
    given: {a0: 0x7d0, a1: 0x94d725555ec54cf6, memory: {0x7ce: 5f77938b64a0d981}}
    expect: {memory: {0x7d0: f7cfe5fe}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0xb06f9377ebe99cc1, memory: {0xffc: 684f7994}}
    run: sw.or.rl [a0], a1
    expect: {memory: {0xffc: e9dff9ff}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x3b975158ca845a6a, core_state: 2, memory: {0xbfc: cd820036}}
    run: sw.or.rlf [a0], a1
    expect: {memory: {0xbfc: efda84fe}}
