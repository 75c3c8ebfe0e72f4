id: PTO-AVS-SCALAR-LW-AND-RESULT-001
summary: LW.AND at the limits of its values
instruction: LW.AND
origin: avs fill, with the model's results
given: {a2: -91}
run: lw.and [a0], a1, ->a2
cases:
- rule: Memory gets the operation's result at its own width. The old value is sign-extended
  cases:
  - name: zeros
    given: {a0: 0x87c, a1: 0xcc31de6b00000000, memory: {0x87a: 57500000000048de}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x680, a1: 0x21a338fffffffff, memory: {0x67e: 4056ffffffffee7d}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0x788, a1: 0x6fb226a7ffffffff, memory: {0x786: 58a50000000083e9}}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: 0xabc, a1: 0xeb08f55d00000000, memory: {0xaba: d42effffffff10b1}}
    expect: {a2: -1, memory: {0xabc: 00000000}}
  - name: "-1 and 1"
    given: {a0: 0x4c0, a1: 0xddb2a45700000001, memory: {0x4be: 799bffffffff3e19}}
    expect: {a2: -1, memory: {0x4c0: 01000000}}
  - name: the largest and 1
    given: {a0: 0x9d4, a1: 0xd46de4d500000001, memory: {0x9d2: f8ddffffff7fa396}}
    expect: {a2: 0x7fffffff, memory: {0x9d4: 01000000}}
  - name: the largest and the smallest
    given: {a0: 0x9bc, a1: 0x6643bd580000000, memory: {0x9ba: 0fb4ffffff7f9cac}}
    expect: {a2: 0x7fffffff, memory: {0x9bc: 00000000}}
  - name: the smallest and the largest
    given: {a0: 0x780, a1: 0xaf9a77e77fffffff, memory: {0x77e: 50ef00000080e611}}
    expect: {a2: 0xffffffff80000000, memory: {0x783: 00}}
  - name: equal upper halves
    given: {a0: 0xa2c, a1: 0x1b91565df3e48001, memory: {0xa2a: ec96ff7fe4f33d5b}}
    expect: {a2: 0xfffffffff3e47fff, memory: {0xa2c: 0100}}
  - name: positive and negative
    given: {a0: 0x8fc, a1: 0x42bbee0397226e97, memory: {0x8fa: 418e58987f50738d}}
    expect: {a2: 0x507f9858, memory: {0x8fc: 10082210}}
  - name: negative and positive
    given: {a0: 0x9c0, a1: 0xd79ed0c546a1e6b7, memory: {0x9be: 50ee6989aaa040c7}}
    expect: {a2: 0xffffffffa0aa8969, memory: {0x9c0: 2180a000}}
- rule: The last bytes that a ring may reach are like any others
  run: lw.and.aqrlf [a0], a1, ->a2
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0xa5de7c9c759c6a8e, ring: 1, memory: {0xffc: 7a20e4dc}}
    expect: {a2: 0xffffffffdce4207a, memory: {0xffc: 0a208454}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x2d037bb104cd81b0, ring: 2, memory: {0xbfc: 7d649d90}}
    expect: {a2: 0xffffffff909d647d, memory: {0xbfc: 30008d00}}
