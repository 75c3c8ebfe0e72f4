id: PTO-AVS-SCALAR-LD-ADD-DECODE-001
summary: "LD.ADD: encoding"
instruction: LD.ADD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ld.add.f [ra], s8, ->s2
    given: {ra: 0x7c8, s2: -91, s8: 0x4bd5cd4a0fdcfd59, memory: {0x7c8: df3c11e3284efed5}}
    run: ld.add.f [ra], s8, ->s2
    expect: {s2: 0xd5fe4e28e3113cdf, memory: {0x7c8: 383aeef2721bd421}}
  - name: the fields of ld.add.aqrl [a3], t#1, ->s4
    given: {a3: 0x7c8, s4: -91, t: [0x7168eefbbcb7a85e], memory: {0x7c8: ff5cae1f734d410d}}
    run: ld.add.aqrl [a3], t#1, ->s4
    expect: {s4: 0xd414d731fae5cff, memory: {0x7c8: 5d0566dc6e3caa7e}}
  - name: the fields of ld.add [a1], s3, ->s8
    given: {a1: 0x8c8, s3: 0x2cec17bbc810f2f4, s8: -91, memory: {0x8c8: 1e6b709adfe3fb33}}
    run: ld.add [a1], s3, ->s8
    expect: {s8: 0x33fbe3df9a706b1e, memory: {0x8c8: 125e81629bfbe760}}
  - name: the fields of ld.add.aq [u#2], a5, ->x0
    given: {a5: 0xd9e5663c9a8da75e, x0: -91, u: [28, 0x6b0], memory: {0x6b0: 8024c532633cb030}}
    run: ld.add.aq [u#2], a5, ->x0
    expect: {x0: 0x30b03c6332c52480, memory: {0x6b0: decb52cd9fa2950a}}
  - name: the fields of ld.add.rlf [x2], s2, ->a6
    given: {a6: -91, s2: 0xa84d4f924baced8b, x2: 0x918, memory: {0x918: d8e086a2c2856e57}}
    run: ld.add.rlf [x2], s2, ->a6
    expect: {a6: 0x576e85c2a286e0d8, memory: {0x918: 63ce33ee54d5bbff}}
  - name: the fields of ld.add.aqrlf [t#1], s5, ->s7
    given: {s5: 0x709c9f92a7a4b2e6, s7: -91, t: [0x558], memory: {0x558: 53f8b7fc33bd60a9}}
    run: ld.add.aqrlf [t#1], s5, ->s7
    expect: {s7: 0xa960bd33fcb7f853, memory: {0x558: 39ab5ca4c65cfd19}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8a8, a1: 0xafc0e2a17466200f, a2: -91, memory: {0x8a8: e4f8d1da038552a7}}
  cases:
  - name: bit 3 inverted
    run: 0x04314203
  - name: bit 4 inverted
    run: 0x0431421b
  - name: bit 5 inverted
    run: 0x0431422b
  - name: bit 12 inverted
    run: 0x0431520b
  - name: bit 31 inverted
    run: 0x8431420b
