id: PTO-AVS-SCALAR-LW-UMIN-RESULT-001
summary: LW.UMIN at the limits of its values
instruction: LW.UMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a2: -91}
cases:
- rule: Memory gets the operation's result at its own width. The old value is sign-extended
  run: lw.umin [a0], a1, ->a2
  cases:
  - name: zeros
    given: {a0: 0x80c, a1: 0xa713bde300000000, memory: {0x80a: 83bb00000000d62f}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x890, a1: 0x363a3945ffffffff, memory: {0x88e: 361effffffffd851}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0xaa8, a1: 0x7f003e67ffffffff, memory: {0xaa6: 732000000000b2cc}}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: 0x6f0, a1: 0xd258fdd500000000, memory: {0x6ee: 7e46ffffffff185f}}
    expect: {a2: -1, memory: {0x6f0: 00000000}}
  - name: "-1 and 1"
    given: {a0: 0x674, a1: 0xf8eb641100000001, memory: {0x672: c399ffffffff079b}}
    expect: {a2: -1, memory: {0x674: 01000000}}
  - name: the largest and 1
    given: {a0: 0x7ac, a1: 0xddfe7faf00000001, memory: {0x7aa: 8212ffffff7ffb8d}}
    expect: {a2: 0x7fffffff, memory: {0x7ac: 01000000}}
  - name: the largest and the smallest
    given: {a0: 0x934, a1: 0x3ad25e3380000000, memory: {0x932: 34d6ffffff7f1e2a}}
    expect: {a2: 0x7fffffff}
  - name: the smallest and the largest
    given: {a0: 0x79c, a1: 0xcf98e59d7fffffff, memory: {0x79a: 47ac00000080b519}}
    expect: {a2: 0xffffffff80000000, memory: {0x79c: ffffff7f}}
  - name: equal upper halves
    given: {a0: 0x8cc, a1: 0xa2f740da0ff8001, memory: {0x8ca: 3638ff7fffa0ed52}}
    expect: {a2: 0xffffffffa0ff7fff}
  - name: positive and negative
    given: {a0: 0x6c4, a1: 0x343a69079d49a81a, memory: {0x6c2: 0a70c7d7286a056c}}
    expect: {a2: 0x6a28d7c7}
  - name: negative and positive
    given: {a0: 0x8c8, a1: 0xf60f8cb14a11f09b, memory: {0x8c6: dd964574f787121b}}
    expect: {a2: 0xffffffff87f77445, memory: {0x8c8: 9bf0114a}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x5068a29c, core_state: 1, memory: {0xffc: 99ceb457}}
    run: lw.umin [a0], a1, ->a2
    expect: {a2: 0x57b4ce99, memory: {0xffc: 9ca26850}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x4bb447da, core_state: 3, memory: {0xbfc: ec574768}}
    run: lw.umin.aqrlf [a0], a1, ->a2
    expect: {a2: 0x684757ec, memory: {0xbfc: da47b44b}}
