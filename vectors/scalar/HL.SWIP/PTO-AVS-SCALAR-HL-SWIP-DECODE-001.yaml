id: PTO-AVS-SCALAR-HL-SWIP-DECODE-001
summary: The fixed bits and the fields of HL.SWIP
instruction: HL.SWIP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s7: 0xfe626a1242eaac8a, s8: 0x8051b8e6cc40670, u: [0xfffffffffffe406c], memory: {0x4cc: 6f97b03b05527289}}
    run: hl.swip s8, s7, [u#1, 0x7118]
    expect: {memory: {0x4cc: 7006c46c8aacea42}}
  - name: pattern 2
    given: {a5: 0x24cec, a6: 0x9685884522777478, s3: 0xc2179133b4ba9128, memory: {0x514: 8723caec3b3132db}}
    run: hl.swip a6, s3, [a5, -0x91f6]
    expect: {memory: {0x514: 787477222891bab4}}
  - name: pattern 3
    given: {s2: 0xb9bea8882b675091, x0: 0x1cf907c25f01ecaf, t: [0xfffffffffffd2da0], memory: {0x6a0: 979c4a0d43d9231e}}
    run: hl.swip x0, s2, [t#1, 0xb640]
    expect: {memory: {0x6a0: afec015f9150672b}}
  - name: pattern 4
    given: {sp: 0xfffffffffffcd43c, s6: 0x27a80c4ddeb49e33, t: [0xeaa5edbcdfa34aa4], memory: {0x8d0: 4b2d3686af879834}}
    run: hl.swip t#1, s6, [sp, 0xcd25]
    expect: {memory: {0x8d0: a44aa3df339eb4de}}
  - name: pattern 5
    given: {s4: 0x6a27e1889c1d9c08, s7: -44, s8: 0xadfc8aa1a5970bb1, memory: {0xa60: f76028968ffaf090}}
    run: hl.swip s4, s8, [s7, 0x2a3]
    expect: {memory: {0xa60: 089c1d9cb10b97a5}}
  - name: pattern 6
    given: {a2: 0xaaadc95831fff6fa, a4: 0x1e1ea915c9b351be, s1: 0x1e3a4, memory: {0x77c: 4102bc0f09898051}}
    run: hl.swip a4, a2, [s1, -0x770a]
    expect: {memory: {0x77c: be51b3c9faf6ff31}}
  - name: pattern 7
    given: {sp: 0x64fa224ce0a7e40f, a1: 0x3c074, a6: 0x428ab6c9fb6e47b3, memory: {0x7e8: 5fa99161ef1f8b45}}
    run: hl.swip sp, a6, [a1, -0xee23]
    expect: {memory: {0x7e8: 0fe4a7e0b3476efb}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x39c1a0098328ac56, a1: 0x2626c4ca8860b09, a2: 0x4a0, memory: {0x498: 173179f2ed498456}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xfc412fd8f8de
  - name: bit 17
    run: 0xfc412fdbf8de
  - name: bit 18
    run: 0xfc412fddf8de
  - name: bit 19
    run: 0xfc412fd1f8de
  - name: bit 20
    run: 0xfc412fc9f8de
  - name: bit 21
    run: 0xfc412ff9f8de
