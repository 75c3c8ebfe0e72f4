id: PTO-AVS-SCALAR-SW-SMIN-STORE-001
summary: SW.SMIN at the limits of its values
instruction: SW.SMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  run: sw.smin [a0], a1
  cases:
  - name: zeros
    given: {a0: 0xa64, a1: 0xfed7c38f00000000, memory: {0xa62: 0c1100000000b6c0}}
    expect: {}
  - name: all ones
    given: {a0: 0x440, a1: 0x33a43defffffffff, memory: {0x43e: 17b4ffffffff6f6f}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0x730, a1: 0x309e977dffffffff, memory: {0x72e: e175000000005837}}
    expect: {memory: {0x730: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x9a8, a1: 0x994a653100000000, memory: {0x9a6: bfc4ffffffffc233}}
    expect: {}
  - name: "-1 and 1"
    given: {a0: 0x770, a1: 0xc63224b100000001, memory: {0x76e: d2f7ffffffff1728}}
    expect: {}
  - name: the largest and 1
    given: {a0: 0x7c4, a1: 0xabc0f59d00000001, memory: {0x7c2: e859ffffff7feb4c}}
    expect: {memory: {0x7c4: 01000000}}
  - name: the largest and the smallest
    given: {a0: 0x45c, a1: 0x7e8cd74f80000000, memory: {0x45a: 8bc6ffffff7fa3ad}}
    expect: {memory: {0x45c: 00000080}}
  - name: the smallest and the largest
    given: {a0: 0x80c, a1: 0xd199bd9b7fffffff, memory: {0x80a: a2d300000080caf6}}
    expect: {}
  - name: equal upper halves
    given: {a0: 0xa10, a1: 0x35605259ca998001, memory: {0xa0e: 5b5fff7f99ca427c}}
    expect: {}
  - name: positive and negative
    given: {a0: 0x514, a1: 0x99c111398cb3a02, memory: {0x512: c494dff9107201ec}}
    expect: {memory: {0x514: 023acb98}}
  - name: negative and positive
    given: {a0: 0xab0, a1: 0xceb869bf4ae50f80, memory: {0xaae: 74f715042aa54fdd}}
    expect: {}
- rule: The last bytes that a ring may reach are like any others
  run: sw.smin [a0], a1
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x445da33b, core_state: 1, memory: {0xffc: 1e561d71}}
    expect: {memory: {0xffc: 3ba35d44}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x54cbf404, core_state: 4, memory: {0xbfc: df770471}}
    expect: {memory: {0xbfc: 04f4cb54}}
