id: PTO-AVS-SCALAR-HL-MIADD-DECODE-001
summary: "HL.MIADD: encoding"
instruction: HL.MIADD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.miadd a6, a3, 0x730f2, ->s5
    given: {a3: 0xf9cac56f1a5d2228, a6: 0xfdf1a9097576b681, s5: -91}
    run: hl.miadd a6, a3, 0x730f2, ->s5
    expect: {s5: 0x8aaed98dc7008051}
  - name: the fields of hl.miadd sp, s7, 0x3158d, ->s8
    given: {sp: 0x33964a71559a21e0, s7: 0x24faed3141b1beda, s8: -91}
    run: hl.miadd sp, s7, 0x3158d, ->s8
    expect: {s8: 0xeed3be0b55b621f2}
  - name: the fields of hl.miadd s7, t#4, 0x54c20, ->a7
    given: {a7: -91, s7: 0xc8f0c9785e9cbc6f, t: [24, 25, 26, 0xa688e091eca4697a]}
    run: hl.miadd s7, t#4, 0x54c20, ->a7
    expect: {a7: 0x9f91cd2cd1dc23af}
  - name: the fields of hl.miadd a5, a2, 0xd61b, ->a6
    given: {a2: 0x58b76e472eb36831, a5: 0x4596703a0618f8c2, a6: -91}
    run: hl.miadd a5, a2, 0xd61b, ->a6
    expect: {a6: 0xf71e92c5ec1debed}
  - name: the fields of hl.miadd s7, s5, 0xabf1, ->a4
    given: {a4: -91, s5: 0x26b6ea765ca9eaf3, s7: 0x865f1233459aa9b6}
    run: hl.miadd s7, s5, 0xabf1, ->a4
    expect: {a4: 0x272edb8601812979}
  - name: the fields of hl.miadd u#1, s0, 0xa00e, ->u
    given: {s0: 0xe7600efae87c9c31, u: [0xa6d8656d6a975b76]}
    run: hl.miadd u#1, s0, 0xa00e, ->u
    expect: {u: [0x5776087403068624, 0xa6d8656d6a975b76]}
  - name: the fields of hl.miadd s2, s1, 0x64b44, ->a3
    given: {a3: -91, s1: 0x6698d661ffa705e1, s2: 0x64754586e77b0374}
    run: hl.miadd s2, s1, 0x64b44, ->a3
    expect: {a3: 0x7228eb5ee1d77e38}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbf810c5b30cc7c67, a1: 0x815bc7a6c0e3b141, a2: -91}
  cases:
  - name: bit 16 inverted
    run: 0xa631024c878e
  - name: bit 17 inverted
    run: 0xa631024f878e
  - name: bit 18 inverted
    run: 0xa6310249878e
  - name: bit 19 inverted
    run: 0xa6310245878e
  - name: bit 20 inverted
    run: 0xa631025d878e
  - name: bit 21 inverted
    run: 0xa631026d878e
  - name: bit 29 inverted
    run: 0xa631224d878e
  - name: bit 30 inverted
    run: 0xa631424d878e
