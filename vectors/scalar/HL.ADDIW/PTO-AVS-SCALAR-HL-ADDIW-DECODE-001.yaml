id: PTO-AVS-SCALAR-HL-ADDIW-DECODE-001
summary: The fixed bits and the fields of HL.ADDIW
instruction: HL.ADDIW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: 0xc4ec65d549d1ed8c, ra: -91}
    run: hl.addiw a5, 0xa6b49, ->ra
    expect: {ra: 0x49dc58d5}
  - name: pattern 2
    given: {a7: -91, u: [0xb185a6a1f6aaa905]}
    run: hl.addiw u#1, 0xaca0a8, ->a7
    expect: {a7: 0xfffffffff75749ad}
  - name: pattern 3
    given: {a6: 0x99a13f6ce41e0e38, x2: -91}
    run: hl.addiw a6, 0x7e037, ->x2
    expect: {x2: 0xffffffffe425ee6f}
  - name: pattern 4
    given: {a0: -91, t: [24, 0xff4da4161d92f976]}
    run: hl.addiw t#2, 0xc91d06, ->a0
    expect: {a0: 0x1e5c167c}
  - name: pattern 5
    given: {sp: 0xc67aaea3a3a67a7b, x1: -91}
    run: hl.addiw sp, 0x715268, ->x1
    expect: {x1: 0xffffffffa417cce3}
  - name: pattern 6
    given: {a0: 0xaddbd06ec4571e7b, s2: -91}
    run: hl.addiw a0, 0x9415d3, ->s2
    expect: {s2: 0xffffffffc4eb344e}
  - name: pattern 7
    given: {s5: -91, x2: 0x7a22076daaa3c303}
    run: hl.addiw x2, 0x728e94, ->s5
    expect: {s5: 0xffffffffab165197}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfd5c1667d50cb275, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x709101b4f2be
  - name: bit 17
    run: 0x709101b7f2be
  - name: bit 18
    run: 0x709101b1f2be
  - name: bit 19
    run: 0x709101bdf2be
  - name: bit 20
    run: 0x709101a5f2be
