id: PTO-AVS-SCALAR-SW-AND-STORE-001
summary: SW.AND at the limits of its values
instruction: SW.AND
origin: avs fill, with the model's results
run: sw.and [a0], a1
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  cases:
  - name: zeros
    given: {a0: 0x7fc, a1: 0xbf080b6f00000000, memory: {0x7fa: 36fb00000000d55f}}
    expect: {}
  - name: all ones
    given: {a0: 0x740, a1: 0x54b1bacfffffffff, memory: {0x73e: 59a0fffffffff21b}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0x584, a1: 0x1ae4bd89ffffffff, memory: {0x582: 1890000000003b71}}
    expect: {}
  - name: "-1 and 0"
    given: {a0: 0x5fc, a1: 0x961d9da500000000, memory: {0x5fa: ae5fffffffffecc9}}
    expect: {memory: {0x5fc: 00000000}}
  - name: "-1 and 1"
    given: {a0: 0x500, a1: 0xb3d8fc9700000001, memory: {0x4fe: 460bffffffff9694}}
    expect: {memory: {0x500: 01000000}}
  - name: the largest and 1
    given: {a0: 0x9b4, a1: 0xf1297b7b00000001, memory: {0x9b2: 4ad9ffffff7fc1fb}}
    expect: {memory: {0x9b4: 01000000}}
  - name: the largest and the smallest
    given: {a0: 0x9bc, a1: 0x79c36fa980000000, memory: {0x9ba: 1563ffffff7f0bdd}}
    expect: {memory: {0x9bc: 00000000}}
  - name: the smallest and the largest
    given: {a0: 0xac0, a1: 0xcea8b3f17fffffff, memory: {0xabe: 1e380000008087dd}}
    expect: {memory: {0xac3: 00}}
  - name: equal upper halves
    given: {a0: 0x88c, a1: 0x28007f7df8128001, memory: {0x88a: cccdff7f12f8027f}}
    expect: {memory: {0x88c: 0100}}
  - name: positive and negative
    given: {a0: 0x57c, a1: 0x4ddb3f55aabf9cff, memory: {0x57a: b13d7dae1f6a6ade}}
    expect: {memory: {0x57d: 8c1f2a}}
  - name: negative and positive
    given: {a0: 0x900, a1: 0xbd5d7465414e262b, memory: {0x8fe: 88e1596e6b8f0514}}
    expect: {memory: {0x900: 09264a01}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0xf8fc8f9c857ee71e, ring: 1, memory: {0xffc: e0a62747}}
    run: sw.and.f [a0], a1
    expect: {memory: {0xffc: 00a62605}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x932e94b15770388f, ring: 11, memory: {0xbfc: c4efa4ec}}
    run: sw.and.rl [a0], a1
    expect: {memory: {0xbfc: 84282044}}
