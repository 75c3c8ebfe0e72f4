id: PTO-AVS-SCALAR-LW-AND-RESULT-001
summary: LW.AND at the limits of its values
instruction: LW.AND
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a2: -91}
cases:
- rule: Memory gets the operation's result at its own width. The old value is sign-extended
  run: lw.and [a0], a1, ->a2
  cases:
  - name: zeros
    given: {a0: 0x6a0, a1: 0xc8f22fef00000000, memory: {0x69e: 57500000000048de}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x450, a1: 0x70b53b0fffffffff, memory: {0x44e: 4056ffffffffee7d}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0x6fc, a1: 0x3ac488f1ffffffff, memory: {0x6fa: a58300000000e9d7}}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: 0xad8, a1: 0xeb08f55d00000000, memory: {0xad6: 2e10ffffffffb116}}
    expect: {a2: -1, memory: {0xad8: 00000000}}
  - name: "-1 and 1"
    given: {a0: 0x804, a1: 0xddb2a45700000001, memory: {0x802: 9b3effffffff19b3}}
    expect: {a2: -1, memory: {0x804: 01000000}}
  - name: the largest and 1
    given: {a0: 0x954, a1: 0xd46de4d500000001, memory: {0x952: 96b4ffffff7f0387}}
    expect: {a2: 0x7fffffff, memory: {0x954: 01000000}}
  - name: the largest and the smallest
    given: {a0: 0x918, a1: 0x3329237180000000, memory: {0x916: ac6fffffff7f02b0}}
    expect: {a2: 0x7fffffff, memory: {0x918: 00000000}}
  - name: the smallest and the largest
    given: {a0: 0x4c4, a1: 0xee9f97cb7fffffff, memory: {0x4c2: ddbe00000080e99c}}
    expect: {a2: 0xffffffff80000000, memory: {0x4c7: 00}}
  - name: equal upper halves
    given: {a0: 0x624, a1: 0x156518cbf3e48001, memory: {0x622: 5b9fff7fe4f304c3}}
    expect: {a2: 0xfffffffff3e47fff, memory: {0x624: 0100}}
  - name: positive and negative
    given: {a0: 0x7d0, a1: 0xdb05e5b97226e97, memory: {0x7ce: 8db858987f508658}}
    expect: {a2: 0x507f9858, memory: {0x7d0: 10082210}}
  - name: negative and positive
    given: {a0: 0x63c, a1: 0xedec897946a1e6b7, memory: {0x63a: c7f46989aaa04637}}
    expect: {a2: 0xffffffffa0aa8969, memory: {0x63c: 2180a000}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x71a1a564b01fb0d5, memory: {0xffc: 9c7cdea5}}
    run: lw.and.aqrl [a0], a1, ->a2
    expect: {a2: 0xffffffffa5de7c9c, memory: {0xffc: 94301ea0}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x710bfd605942d05b, core_state: 15, memory: {0xbfc: b17b032d}}
    run: lw.and.aq [a0], a1, ->a2
    expect: {a2: 0x2d037bb1, memory: {0xbfc: 11500209}}
