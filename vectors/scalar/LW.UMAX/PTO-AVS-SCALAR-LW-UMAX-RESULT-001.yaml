id: PTO-AVS-SCALAR-LW-UMAX-RESULT-001
summary: LW.UMAX at the limits of its values
instruction: LW.UMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a2: -91}
cases:
- rule: Memory gets the operation's result at its own width. The old value is sign-extended
  run: lw.umax [a0], a1, ->a2
  cases:
  - name: zeros
    given: {a0: 0x5c0, a1: 0xe68acf1b00000000, memory: {0x5be: f89300000000acbc}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x648, a1: 0x1ade09b5ffffffff, memory: {0x646: 2d51fffffffffb2a}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0x9ac, a1: 0x71b34ea7ffffffff, memory: {0x9aa: cfa1000000006086}}
    expect: {a2: 0, memory: {0x9ac: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x910, a1: 0xdda4d19d00000000, memory: {0x90e: 451effffffffab6f}}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x904, a1: 0xa0811b3d00000001, memory: {0x902: 931affffffff4773}}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0x714, a1: 0xe198594d00000001, memory: {0x712: 7d2cffffff7f323e}}
    expect: {a2: 0x7fffffff}
  - name: the largest and the smallest
    given: {a0: 0x4e8, a1: 0x1080909180000000, memory: {0x4e6: a86cffffff7fdc28}}
    expect: {a2: 0x7fffffff, memory: {0x4e8: 00000080}}
  - name: the smallest and the largest
    given: {a0: 0x74c, a1: 0xea590cd17fffffff, memory: {0x74a: 1a1500000080d0e4}}
    expect: {a2: 0xffffffff80000000}
  - name: equal upper halves
    given: {a0: 0x478, a1: 0x5a9c8987a8aa8001, memory: {0x476: 1f32ff7faaa8d73a}}
    expect: {a2: 0xffffffffa8aa7fff, memory: {0x478: 0180}}
  - name: positive and negative
    given: {a0: 0x6a4, a1: 0x2072c623a4d5dedf, memory: {0x6a2: 6d23d4966d572c95}}
    expect: {a2: 0x576d96d4, memory: {0x6a4: dfded5a4}}
  - name: negative and positive
    given: {a0: 0xa90, a1: 0x954a54d573ce746b, memory: {0xa8e: ba5ba3799e9f2f8d}}
    expect: {a2: 0xffffffff9f9e79a3}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x62bd075d, memory: {0xffc: 83363850}}
    run: lw.umax.rl [a0], a1, ->a2
    expect: {a2: 0x50383683, memory: {0xffc: 5d07bd62}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x7954e1f4, core_state: 2, memory: {0xbfc: 86d54d5d}}
    run: lw.umax.aqrl [a0], a1, ->a2
    expect: {a2: 0x5d4dd586, memory: {0xbfc: f4e15479}}
