id: PTO-AVS-SCALAR-LW-ADD-DECODE-001
summary: "LW.ADD: encoding"
instruction: LW.ADD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of lw.add.rlf [x2], s6, ->s0
    given: {s0: -91, s6: 0xc14ea381ff6258a4, x2: 0x748, memory: {0x748: 8551c797}}
    run: lw.add.rlf [x2], s6, ->s0
    expect: {s0: 0xffffffff97c75185, memory: {0x748: 29aa29}}
  - name: the fields of lw.add.aqrl [a6], s8, ->s6
    given: {a6: 0x8c8, s6: -91, s8: 0xe8867ba9328deea, memory: {0x8c8: c62aa317}}
    run: lw.add.aqrl [a6], s8, ->s6
    expect: {s6: 0x17a32ac6, memory: {0x8c8: b009ccaa}}
  - name: the fields of lw.add.aq [s8], a4, ->s2
    given: {a4: 0xc9516f1db80a8b3c, s2: -91, s8: 0x494, memory: {0x494: a5c163f6}}
    run: lw.add.aq [s8], a4, ->s2
    expect: {s2: 0xfffffffff663c1a5, memory: {0x494: e14c6eae}}
  - name: the fields of lw.add.aqrlf [s2], a6, ->s1
    given: {a6: 0x2ccc801ca74275b, s1: -91, s2: 0x48c, memory: {0x48c: 8bb9fa1a}}
    run: lw.add.aqrlf [s2], a6, ->s1
    expect: {s1: 0x1afab98b, memory: {0x48c: e6e06ee5}}
  - name: the fields of lw.add [u#2], s4, ->s7
    given: {s4: 0x7ad9017f89370fd1, s7: -91, u: [28, 0xa1c], memory: {0xa1c: 77db63da}}
    run: lw.add [u#2], s4, ->s7
    expect: {s7: 0xffffffffda63db77, memory: {0xa1c: 48eb9a63}}
  - name: the fields of lw.add.f [a0], u#1, ->x2
    given: {a0: 0x8bc, x2: -91, u: [0xbe38ec0aaa15b22], memory: {0x8bc: 809dd5f7}}
    run: lw.add.f [a0], u#1, ->x2
    expect: {x2: 0xfffffffff7d59d80, memory: {0x8bc: a2f876a2}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xae0, a1: 0xd4f268ecc11b0109, a2: -91, memory: {0xae0: 642bc9ed}}
  cases:
  - name: bit 3 inverted
    run: 0x02312203
  - name: bit 5 inverted
    run: 0x0231222b
  - name: bit 12 inverted
    run: 0x0231320b
  - name: bit 31 inverted
    run: 0x8231220b
