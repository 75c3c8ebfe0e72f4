id: PTO-AVS-SCALAR-LW-UMIN-RESULT-001
summary: LW.UMIN at the limits of its values
instruction: LW.UMIN
origin: avs fill, with the model's results
given: {a2: -91}
run: lw.umin [a0], a1, ->a2
cases:
- rule: Memory gets the operation's result at its own width. The old value is sign-extended
  cases:
  - name: zeros
    given: {a0: 0x53c, a1: 0x82f80f9b00000000, memory: {0x53a: bbd6000000002f67}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x5c0, a1: 0x35c74b23ffffffff, memory: {0x5be: 1ed8ffffffff51b8}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0xaa8, a1: 0x1f0f0d15ffffffff, memory: {0xaa6: b2cc0000000060d3}}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: 0x6bc, a1: 0xc5e66e0500000000, memory: {0x6ba: 185fffffffff1379}}
    expect: {a2: -1, memory: {0x6bc: 00000000}}
  - name: "-1 and 1"
    given: {a0: 0x640, a1: 0x9882344700000001, memory: {0x63e: 079bffffffffe95e}}
    expect: {a2: -1, memory: {0x640: 01000000}}
  - name: the largest and 1
    given: {a0: 0x7ac, a1: 0x914e915300000001, memory: {0x7aa: fb8dffffff7f02bb}}
    expect: {a2: 0x7fffffff, memory: {0x7ac: 01000000}}
  - name: the largest and the smallest
    given: {a0: 0x8fc, a1: 0x55627d1f80000000, memory: {0x8fa: 1e2affffff7f5250}}
    expect: {a2: 0x7fffffff}
  - name: the smallest and the largest
    given: {a0: 0x780, a1: 0xab4f58df7fffffff, memory: {0x77e: b51900000080128b}}
    expect: {a2: 0xffffffff80000000, memory: {0x780: ffffff7f}}
  - name: equal upper halves
    given: {a0: 0x8cc, a1: 0x377a2809a0ff8001, memory: {0x8ca: ed52ff7fffa0a135}}
    expect: {a2: 0xffffffffa0ff7fff}
  - name: positive and negative
    given: {a0: 0x6bc, a1: 0x6f39effb9d49a81a, memory: {0x6ba: 056cc7d7286a82f7}}
    expect: {a2: 0x6a28d7c7}
  - name: negative and positive
    given: {a0: 0x8c0, a1: 0x959f468f4a11f09b, memory: {0x8be: 121b4574f787e96a}}
    expect: {a2: 0xffffffff87f77445, memory: {0x8c0: 9bf0114a}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x5068a29c, memory: {0xffc: 99ceb457}}
    expect: {a2: 0x57b4ce99, memory: {0xffc: 9ca26850}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x4bb447da, ring: 10, memory: {0xbfc: ec574768}}
    run: lw.umin.aqrlf [a0], a1, ->a2
    expect: {a2: 0x684757ec, memory: {0xbfc: da47b44b}}
