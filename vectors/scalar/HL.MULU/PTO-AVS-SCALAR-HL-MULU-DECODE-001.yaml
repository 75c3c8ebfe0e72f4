id: PTO-AVS-SCALAR-HL-MULU-DECODE-001
summary: "HL.MULU: encoding"
instruction: HL.MULU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.mulu a4, a0, ->s4, s3
    given: {a0: 0x6682ee931ae8c40e, a4: 0x6fe6e5e0729b1ddb, s3: -91, s4: -91}
    run: hl.mulu a4, a0, ->s4, s3
    expect: {s3: 0x2ccf3b2120b3dd64, s4: 0x75b5c66153cf4dfa}
  - name: the fields of hl.mulu sp, u#1, ->u, a3
    given: {sp: 0x114d9cd7df81c456, a3: -91, u: [0xd1c970e9c34f0aa9]}
    run: hl.mulu sp, u#1, ->u, a3
    expect: {a3: 0xe2dfa9e246d1694, u: [0xdac21d1cb6dff8c6, 0xd1c970e9c34f0aa9]}
  - name: the fields of hl.mulu s2, t#4, ->a6, s7
    given: {a6: -91, s2: 0x34ce4aa44c39bf16, s7: -91, t: [24, 25, 26, 0xd6dd44ff6988cf71]}
    run: hl.mulu s2, t#4, ->a6, s7
    expect: {a6: 0xc63b291fe0b022b6, s7: 0x2c5216b742a2e67c}
  - name: the fields of hl.mulu u#4, sp, ->s7, a7
    given: {sp: 0x3d6274322eb2cb, a7: -91, s7: -91, u: [28, 29, 30, 0xe1ee903e499c46f2]}
    run: hl.mulu u#4, sp, ->s7, a7
    expect: {a7: 0x362cbc3e728d79, s7: 0x33ac3a2b0bbc85e6}
  - name: the fields of hl.mulu t#1, x0, ->sp, t
    given: {sp: -91, x0: 0x368dfa7190800ff1, t: [0x325fe83e3094c35]}
    run: hl.mulu t#1, x0, ->sp, t
    expect: {sp: 0x150c795f31b7d8e5, t: [0xabc2b180a1187c, 0x325fe83e3094c35]}
  - name: the fields of hl.mulu s7, s4, ->x1, s5
    given: {s4: 0xd69559035be0b36, s5: -91, s7: 0x1db1407aa3ae3bde, x1: -91}
    run: hl.mulu s7, s4, ->x1, s5
    expect: {s5: 0x18e37e640f5b609, x1: 0xe001cf7c68172ad4}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x641bfe4dd0caafa2, a1: 0xe68759bdab1e4b04, a2: -91, a3: -91}
  cases:
  - name: bit 4 inverted
    run: 0x00311247281e
  - name: bit 5 inverted
    run: 0x00311247282e
  - name: bit 6 inverted
    run: 0x00311247284e
  - name: bit 7 inverted
    run: 0x00311247288e
  - name: bit 8 inverted
    run: 0x00311247290e
  - name: bit 9 inverted
    run: 0x003112472a0e
  - name: bit 10 inverted
    run: 0x003112472c0e
  - name: bit 16 inverted
    run: 0x00311246280e
  - name: bit 17 inverted
    run: 0x00311245280e
  - name: bit 18 inverted
    run: 0x00311243280e
  - name: bit 19 inverted
    run: 0x0031124f280e
  - name: bit 21 inverted
    run: 0x00311267280e
  - name: bit 29 inverted
    run: 0x00313247280e
  - name: bit 30 inverted
    run: 0x00315247280e
  - name: bit 41 inverted
    run: 0x02311247280e
  - name: bit 42 inverted
    run: 0x04311247280e
  - name: bit 43 inverted
    run: 0x08311247280e
  - name: bit 44 inverted
    run: 0x10311247280e
  - name: bit 45 inverted
    run: 0x20311247280e
  - name: bit 46 inverted
    run: 0x40311247280e
  - name: bit 47 inverted
    run: 0x80311247280e
