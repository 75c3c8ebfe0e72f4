id: PTO-AVS-SCALAR-LW-UMAX-RESULT-001
summary: LW.UMAX at the limits of its values
instruction: LW.UMAX
origin: avs fill, with the model's results
given: {a2: -91}
run: lw.umax [a0], a1, ->a2
cases:
- rule: Memory gets the operation's result at its own width. The old value is sign-extended
  cases:
  - name: zeros
    given: {a0: 0x93c, a1: 0xb046de2f00000000, memory: {0x93a: f89300000000acbc}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0xa40, a1: 0x413542d3ffffffff, memory: {0xa3e: 2d51fffffffffb2a}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0x9ac, a1: 0x2065d3e3ffffffff, memory: {0x9aa: 60860000000082de}}
    expect: {a2: 0, memory: {0x9ac: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x8fc, a1: 0x9d8e3bdb00000000, memory: {0x8fa: ab6fffffffff8221}}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x900, a1: 0x9966397900000001, memory: {0x8fe: 4773ffffffffeae2}}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0x714, a1: 0xab4562bf00000001, memory: {0x712: 323effffff7f1a11}}
    expect: {a2: 0x7fffffff}
  - name: the largest and the smallest
    given: {a0: 0x4bc, a1: 0x6b243d7780000000, memory: {0x4ba: dc28ffffff7f6b6b}}
    expect: {a2: 0x7fffffff, memory: {0x4bc: 00000080}}
  - name: the smallest and the largest
    given: {a0: 0x740, a1: 0x941224bf7fffffff, memory: {0x73e: d0e4000000805b08}}
    expect: {a2: 0xffffffff80000000}
  - name: equal upper halves
    given: {a0: 0x534, a1: 0x5666f63ba8aa8001, memory: {0x532: 3a05ff7faaa8214d}}
    expect: {a2: 0xffffffffa8aa7fff, memory: {0x534: 0180}}
  - name: positive and negative
    given: {a0: 0x77c, a1: 0x2ba0be19a4d5dedf, memory: {0x77a: 9586d4966d5716cb}}
    expect: {a2: 0x576d96d4, memory: {0x77c: dfded5a4}}
  - name: negative and positive
    given: {a0: 0xa00, a1: 0xaecea12573ce746b, memory: {0x9fe: 8da3a3799e9fca12}}
    expect: {a2: 0xffffffff9f9e79a3}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x62bd075d, memory: {0xffc: 83363850}}
    run: lw.umax.rl [a0], a1, ->a2
    expect: {a2: 0x50383683, memory: {0xffc: 5d07bd62}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x7954e1f4, ring: 2, memory: {0xbfc: 86d54d5d}}
    run: lw.umax.aqrl [a0], a1, ->a2
    expect: {a2: 0x5d4dd586, memory: {0xbfc: f4e15479}}
