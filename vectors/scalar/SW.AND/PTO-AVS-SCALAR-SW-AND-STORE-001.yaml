id: PTO-AVS-SCALAR-SW-AND-STORE-001
summary: SW.AND at the limits of its values
instruction: SW.AND
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  run: sw.and [a0], a1
  cases:
  - name: zeros
    given: {a0: 0x5f8, a1: 0xf93136f700000000, memory: {0x5f6: c03600000000fbd5}}
    expect: {}
  - name: all ones
    given: {a0: 0xa98, a1: 0x60a11c71ffffffff, memory: {0xa96: 5559ffffffffa0f2}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0x584, a1: 0x6a7c851dffffffff, memory: {0x582: c01b000000001890}}
    expect: {}
  - name: "-1 and 0"
    given: {a0: 0x61c, a1: 0xf092a16900000000, memory: {0x61a: d917ffffffffae5f}}
    expect: {memory: {0x61c: 00000000}}
  - name: "-1 and 1"
    given: {a0: 0x530, a1: 0xc80056cd00000001, memory: {0x52e: 5234ffffffff460b}}
    expect: {memory: {0x530: 01000000}}
  - name: the largest and 1
    given: {a0: 0x9b4, a1: 0x93fcb0e100000001, memory: {0x9b2: 0cf2ffffff7f4ad9}}
    expect: {memory: {0x9b4: 01000000}}
  - name: the largest and the smallest
    given: {a0: 0x9f8, a1: 0x7a330bc180000000, memory: {0x9f6: c8faffffff7f1563}}
    expect: {memory: {0x9f8: 00000000}}
  - name: the smallest and the largest
    given: {a0: 0xac8, a1: 0xdc9e39f37fffffff, memory: {0xac6: d34f000000801e38}}
    expect: {memory: {0xacb: 00}}
  - name: equal upper halves
    given: {a0: 0x88c, a1: 0x5c12380bf8128001, memory: {0x88a: 72a9ff7f12f8cccd}}
    expect: {memory: {0x88c: 0100}}
  - name: positive and negative
    given: {a0: 0x5b0, a1: 0x7e1331c1aabf9cff, memory: {0x5ae: af4e7dae1f6ab13d}}
    expect: {memory: {0x5b1: 8c1f2a}}
  - name: negative and positive
    given: {a0: 0x928, a1: 0xdd39875d414e262b, memory: {0x926: 91be596e6b8f88e1}}
    expect: {memory: {0x928: 09264a01}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x1a3c99f24727a6e0, memory: {0xffc: 1ffdcc90}}
    run: sw.and.f [a0], a1
    expect: {memory: {0xffc: 00a40400}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x932e94b15770388f, core_state: 3, memory: {0xbfc: c4efa4ec}}
    run: sw.and.rl [a0], a1
    expect: {memory: {0xbfc: 84282044}}
