id: PTO-AVS-SCALAR-HL-SHP-U-DECODE-001
summary: The fixed bits and the fields of HL.SHP.U
instruction: HL.SHP.U
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: -3, a6: 0x7df, ra: 0x96e8218eec568081, x2: 0xcc3f2a75d5514035, memory: {0x7e2: d97c739c}}
    run: hl.shp.u ra, x2, [a6, sp.neg]
    expect: {memory: {0x7e2: 81803540}}
  - name: pattern 2
    given: {a5: 0xffffffff00000559, a6: 0x2b2d724f3d0a7870, s5: 0xc09b6c686c523fca, u: [28, -1], memory: {0x558: 8519af42}}
    run: hl.shp.u s5, a6, [a5, u#2.uw]
    expect: {memory: {0x558: ca3f7078}}
  - name: pattern 3
    given: {s0: 0xac9, s7: -1, x0: 0x630dedb5b0b7bbe, x1: 0x81f59ed7d2dfa66f, memory: {0xaca: 71f18327}}
    run: hl.shp.u x1, x0, [s0, s7.neg]
    expect: {memory: {0xaca: 6fa6be7b}}
  - name: pattern 4
    given: {sp: 0x6d7b32d1754cc542, a5: 0x598b7e043ca6bfcc, a7: 0x88f, s1: -5, memory: {0x88a: 53003f11}}
    run: hl.shp.u a5, sp, [a7, s1]
    expect: {memory: {0x88a: ccbf42c5}}
  - name: pattern 5
    given: {a7: 0x7cc297b111250ddc, s0: 8, s2: 0x9f9319cf3423b01, s7: 0x4dc, memory: {0x4e4: c5bb4b40}}
    run: hl.shp.u a7, s2, [s7, s0]
    expect: {memory: {0x4e4: dc0d013b}}
  - name: pattern 6
    given: {a2: -15, s5: 0x10f5f6ecf8281e58, s7: 0xa97a915ae7d9d44c, x0: 0x775, memory: {0x766: 07c4f93f}}
    run: hl.shp.u s5, s7, [x0, a2]
    expect: {memory: {0x766: 581e4cd4}}
  - name: pattern 7
    given: {s0: 0xe71be8392ddb9fd9, s3: 0x1cd90f4d48b44973, s7: -4, x0: 0x6d8, memory: {0x6d4: e72a7d06}}
    run: hl.shp.u s3, s0, [x0, s7.sw]
    expect: {memory: {0x6d4: 7349d99f}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb37e5c8deeab1c12, a1: 0x1767d9d7fd9863f1, a2: 0x671, a3: 15, memory: {0x680: d1a7939c}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x1052504900ce
  - name: bit 5
    run: 0x1052504900fe
  - name: bit 11
    run: 0x1052504908de
  - name: bit 12
    run: 0x1052504910de
  - name: bit 13
    run: 0x1052504920de
  - name: bit 14
    run: 0x1052504940de
  - name: bit 15
    run: 0x1052504980de
  - name: bit 16
    run: 0x1052504800de
  - name: bit 17
    run: 0x1052504b00de
  - name: bit 18
    run: 0x1052504d00de
  - name: bit 19
    run: 0x1052504100de
  - name: bit 21
    run: 0x1052506900de
  - name: bit 22
    run: 0x1052500900de
  - name: bit 23
    run: 0x105250c900de
  - name: bit 24
    run: 0x1052514900de
  - name: bit 25
    run: 0x1052524900de
  - name: bit 26
    run: 0x1052544900de
  - name: bit 27
    run: 0x1052584900de
  - name: bit 28
    run: 0x1052404900de
