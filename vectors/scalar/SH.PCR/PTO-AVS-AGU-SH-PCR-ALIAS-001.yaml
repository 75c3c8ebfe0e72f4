id: PTO-AVS-AGU-SH-PCR-ALIAS-001
summary: "SH.PCR: routing, aliasing, nowhere, every code"
instruction: SH.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xab553e35b4bbdc43], u: [28, 29, 30, 31], memory: {0x5a4: 89e1}}
    run: sh.pcr t#4, [0x129]
    expect: {memory: {0x5a4: 43dc}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x4e739acf939d1c3f], memory: {0x570: 1dc6}}
    run: sh.pcr u#4, [0x11c]
    expect: {memory: {0x570: 3f1c}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x8ac: 3709}}
    run: sh.pcr zero, [0x1eb]
    expect: {memory: {0x8ac: 0000}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: 0x12bc4ffc588cf34a, memory: {0xa0c: 5fdd}}
    run: sh.pcr sp, [0x243]
    expect: {memory: {0xa0c: 4af3}}
  - name: turn 4
    given: {tpc: 0xfffffffffffc0770, a3: 0xb6ac2cf263b2b1bf, memory: {0x76c: 4f25}}
    run: sh.pcr a3, [0xffff]
    expect: {memory: {0x76c: bfb1}}
  - name: turn 5
    given: {tpc: 0x4082c, a4: 0x3a44914f31d677fd, memory: {0x82c: 87c4}}
    run: sh.pcr a4, [-0x10000]
    expect: {memory: {0x82c: fd77}}
  - name: turn 6
    given: {a5: 0x9e42546936c48d3a, memory: {0x738: 4b15}}
    run: sh.pcr a5, [0x18e]
    expect: {memory: {0x738: 3a8d}}
  - name: turn 7
    given: {a6: 0x342ab0181fa7f125, memory: {0x8c0: 3325}}
    run: sh.pcr a6, [0x1f0]
    expect: {memory: {0x8c0: 25f1}}
  - name: turn 8
    given: {a7: 0xb7772d0ba491892d, memory: {0xa14: 476c}}
    run: sh.pcr a7, [0x245]
    expect: {memory: {0xa14: 2d89}}
  - name: turn 9
    given: {ra: 0x1a3d724a472f235f, memory: {0x554: f568}}
    run: sh.pcr ra, [0x115]
    expect: {memory: {0x554: 5f23}}
  - name: turn 10
    given: {s0: 0x96eea11f52127f9a, memory: {0x848: 0375}}
    run: sh.pcr s0, [0x1d2]
    expect: {memory: {0x848: 9a7f}}
  - name: turn 11
    given: {s1: 0x8e6e847bc38cd07e, memory: {0xa3c: a92d}}
    run: sh.pcr s1, [0x24f]
    expect: {memory: {0xa3c: 7ed0}}
  - name: turn 12
    given: {s2: 0x6ff155354a3041f, memory: {0x8c4: 330a}}
    run: sh.pcr s2, [0x1f1]
    expect: {memory: {0x8c4: 1f04}}
  - name: turn 13
    given: {s3: 0xc53310757a0a34b5, memory: {0x760: 0929}}
    run: sh.pcr s3, [0x198]
    expect: {memory: {0x760: b534}}
  - name: turn 14
    given: {s4: 0xf313af622e31678a, memory: {0x7fc: f1be}}
    run: sh.pcr s4, [0x1bf]
    expect: {memory: {0x7fc: 8a67}}
  - name: turn 15
    given: {s5: 0x330bd17915eac2d7, memory: {0x638: b7fd}}
    run: sh.pcr s5, [0x14e]
    expect: {memory: {0x638: d7c2}}
  - name: turn 16
    given: {s6: 0x7c66768ea02eb6cc, memory: {0x7c0: 3de1}}
    run: sh.pcr s6, [0x1b0]
    expect: {memory: {0x7c0: ccb6}}
  - name: turn 17
    given: {s7: 0x126b3814bd77eb6b, memory: {0x7a0: 8fb9}}
    run: sh.pcr s7, [0x1a8]
    expect: {memory: {0x7a0: 6beb}}
  - name: turn 18
    given: {s8: 0xb590c4b2f5eea995, memory: {0x600: 4b2e}}
    run: sh.pcr s8, [0x140]
    expect: {memory: {0x600: 95a9}}
  - name: turn 19
    given: {x0: 0xce14b65002fc5c55, memory: {0x65c: 8d5e}}
    run: sh.pcr x0, [0x157]
    expect: {memory: {0x65c: 555c}}
  - name: turn 20
    given: {x1: 0x7a0f337dab1a0549, memory: {0x498: 9f1f}}
    run: sh.pcr x1, [230]
    expect: {memory: {0x498: 4905}}
  - name: turn 21
    given: {x2: 0x9c10d72d862d61a5, memory: {0x93c: 931d}}
    run: sh.pcr x2, [0x20f]
    expect: {memory: {0x93c: a561}}
  - name: turn 22
    given: {x3: 0xe62517a18e5d1d2c, memory: {0x6ac: 037b}}
    run: sh.pcr x3, [0x16b]
    expect: {memory: {0x6ac: 2c1d}}
  - name: turn 23
    given: {sp: 0x4dca4d3287f956c0, memory: {0xa3c: ebd5}}
    run: sh.pcr sp, [0x24f]
    expect: {memory: {0xa3c: c056}}
  - name: turn 24
    given: {t: [0x53bfd19f0dd69d93], memory: {0x6d0: e1df}}
    run: sh.pcr t#1, [0x174]
    expect: {memory: {0x6d0: 939d}}
  - name: turn 25
    given: {t: [24, 0xe18db3e8fef9d1da], memory: {0xa2c: 8121}}
    run: sh.pcr t#2, [0x24b]
    expect: {memory: {0xa2c: dad1}}
  - name: turn 26
    given: {t: [24, 25, 0x1c927f1eea0d5333], memory: {0x648: 1d6a}}
    run: sh.pcr t#3, [0x152]
    expect: {memory: {0x648: 3353}}
  - name: turn 27
    given: {t: [24, 25, 26, 0x7fd1ce35662304fd], memory: {0x60c: 3ba5}}
    run: sh.pcr t#4, [0x143]
    expect: {memory: {0x60c: fd04}}
  - name: turn 28
    given: {u: [0xb1c413c4d648940], memory: {0x934: 0b45}}
    run: sh.pcr u#1, [0x20d]
    expect: {memory: {0x934: 4089}}
  - name: turn 29
    given: {u: [28, 0xadadf5d799f3be63], memory: {0x6c4: b5af}}
    run: sh.pcr u#2, [0x171]
    expect: {memory: {0x6c4: 63be}}
  - name: turn 30
    given: {u: [28, 29, 0x7def4f3b93c40108], memory: {0x678: 5137}}
    run: sh.pcr u#3, [0x15e]
    expect: {memory: {0x678: 0801}}
  - name: turn 31
    given: {u: [28, 29, 30, 0xe9d53d0aa4a8155b], memory: {0xad0: 61e2}}
    run: sh.pcr u#4, [0x274]
    expect: {memory: {0xad0: 5b15}}
