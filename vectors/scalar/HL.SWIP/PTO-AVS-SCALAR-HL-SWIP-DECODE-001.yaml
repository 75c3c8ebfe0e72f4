id: PTO-AVS-SCALAR-HL-SWIP-DECODE-001
summary: "HL.SWIP: encoding"
instruction: HL.SWIP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.swip x3, a3, [s1, 0xe224]
    given: {a3: 0x36ec6d3183ab59e4, s1: 0xfffffffffffc7ee8, x3: 0x8531b6290fed5ff9, memory: {0x778: 8197c8475d56b7c4}}
    run: hl.swip x3, a3, [s1, 0xe224]
    expect: {memory: {0x778: f95fed0fe459ab83}}
  - name: the fields of hl.swip a0, a0, [s0, 0xbe91]
    given: {a0: 0x9f06ad4d7ca0379e, s0: 0xfffffffffffd0a68, memory: {0x4ac: 6391c10c7348a92c}}
    run: hl.swip a0, a0, [s0, 0xbe91]
    expect: {memory: {0x4ac: 9e37a07c9e37a07c}}
  - name: the fields of hl.swip s1, a6, [a0, -0xb0c4]
    given: {a0: 0x2ccac, a6: 0x6046a96eb6bcc3f2, s1: 0xb476cbf112a212d1, memory: {0x99c: 37534f3bb1436b96}}
    run: hl.swip s1, a6, [a0, -0xb0c4]
    expect: {memory: {0x99c: d112a212f2c3bcb6}}
  - name: the fields of hl.swip s5, t#1, [a2, -0x6a1e]
    given: {a2: 0x1b204, s5: 0x7dbc9e49236639ee, t: [0x3a1af195141d0a64], memory: {0x98c: b9737e5801002e26}}
    run: hl.swip s5, t#1, [a2, -0x6a1e]
    expect: {memory: {0x98c: ee396623640a1d14}}
  - name: the fields of hl.swip ra, a3, [x1, -0xb73d]
    given: {a3: 0x634f50b6a2e6dc03, ra: 0xa3b4e48681deb1b3, x1: 0x2e418, memory: {0x724: e1bb86ba1101f226}}
    run: hl.swip ra, a3, [x1, -0xb73d]
    expect: {memory: {0x724: b3b1de8103dce6a2}}
  - name: the fields of hl.swip a7, s8, [t#1, 0x11f]
    given: {a7: 0x788ff5f0f1bc8bbb, s8: 0x19aa631bc3003d48, t: [0x22c], memory: {0x6a8: 61eac77f759497de}}
    run: hl.swip a7, s8, [t#1, 0x11f]
    expect: {memory: {0x6a8: bb8bbcf1483d00c3}}
  - name: the fields of hl.swip x1, u#3, [s8, 0x3048]
    given: {s8: 0xffffffffffff4650, x1: 0xe31b402d488cb958, u: [28, 29, 0x287a2d456999fc28], memory: {0x770: 71e208603d6ab93f}}
    run: hl.swip x1, u#3, [s8, 0x3048]
    expect: {memory: {0x770: 58b98c4828fc9969}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x99a7d2955f2a5577, a1: 0x12525fc244bbffba, a2: 0x7d8, memory: {0x7c0: eb707200b1e6d6a3}}
  cases:
  - name: bit 16 inverted
    run: 0xf4412fd8f8de
  - name: bit 17 inverted
    run: 0xf4412fdbf8de
  - name: bit 18 inverted
    run: 0xf4412fddf8de
  - name: bit 19 inverted
    run: 0xf4412fd1f8de
  - name: bit 20 inverted
    run: 0xf4412fc9f8de
  - name: bit 21 inverted
    run: 0xf4412ff9f8de
