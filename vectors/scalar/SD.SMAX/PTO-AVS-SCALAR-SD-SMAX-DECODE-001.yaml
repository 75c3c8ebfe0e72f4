id: PTO-AVS-SCALAR-SD-SMAX-DECODE-001
summary: The fixed bits and the fields of SD.SMAX
instruction: SD.SMAX
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s2: 0x730, u: [0x610a11b7e02639b3], memory: {0x730: 8204a065b4fb6243}}
    run: sd.smax.f [s2], u#1
    expect: {memory: {0x730: b33926e0b7110a61}}
  - name: pattern 2
    given: {a1: 0x540, x2: 0x483b018e14f7cfdc, memory: {0x540: 2cdeb08062c01243}}
    run: sd.smax.rl [a1], x2
    expect: {memory: {0x540: dccff7148e013b48}}
  - name: pattern 3
    given: {a7: 0x58759eea30474ecf, s8: 0xa40, memory: {0xa40: 8cd6f1e0fd835950}}
    run: sd.smax.rlf [s8], a7
    expect: {memory: {0xa40: cf4e4730ea9e7558}}
  - name: pattern 4
    given: {a4: 0x78fdb734f723fd46, u: [0x7f8], memory: {0x7f8: 56ac9abb0182ea5d}}
    run: sd.smax.rl [u#1], a4
    expect: {memory: {0x7f8: 46fd23f734b7fd78}}
  - name: pattern 5
    given: {a1: 0x54c7c82fcb336f1d, x2: 0x4b8, memory: {0x4b8: 39c9ff159a226d4b}}
    run: sd.smax.f [x2], a1
    expect: {memory: {0x4b8: 1d6f33cb2fc8c754}}
  - name: pattern 6
    given: {a6: 0x6b0, t: [24, 0x794322fab96e7898], memory: {0x6b0: 1ad5e687c322a46d}}
    run: sd.smax [a6], t#2
    expect: {memory: {0x6b0: 98786eb9fa224379}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa18, a1: 0x6158a5a29586afe1, memory: {0xa18: 13586af3a8a25855}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x48315003
  - name: bit 4
    run: 0x4831501b
  - name: bit 5
    run: 0x4831502b
  - name: bit 7
    run: 0x4831508b
  - name: bit 8
    run: 0x4831510b
  - name: bit 9
    run: 0x4831520b
  - name: bit 10
    run: 0x4831540b
  - name: bit 11
    run: 0x4831580b
  - name: bit 13
    run: 0x4831700b
  - name: bit 14
    run: 0x4831100b
  - name: bit 26
    run: 0x4c31500b
  - name: bit 31
    run: 0xc831500b
