id: PTO-AVS-SCALAR-HL-BFI-DECODE-001
summary: "HL.BFI: encoding"
instruction: HL.BFI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.bfi x3, a7, 45, 5, ->s5
    given: {a7: 0x72ca6104262b88dd, s5: -91, x3: 0x7b659e838a6a13a3}
    run: hl.bfi x3, a7, 45, 5, ->s5
    expect: {s5: 0x711bbe838a6a1385}
  - name: the fields of hl.bfi sp, a3, 24, 10, ->s1
    given: {sp: 0x296996d6a1b73f09, a3: 0xd7c2a8f093483f13, s1: -91}
    run: hl.bfi sp, a3, 24, 10, ->s1
    expect: {s1: 0xf093483f13b73aa8}
  - name: the fields of hl.bfi a2, u#1, 48, 57, ->sp
    given: {sp: -91, a2: 0x27d7d8a15c5aa222, u: [0x8c244e8d4e19c07c]}
    run: hl.bfi a2, u#1, 48, 57, ->sp
    expect: {sp: 0x247cd8a15c5aa222}
  - name: the fields of hl.bfi u#1, s5, 6, 38, ->ra
    given: {ra: -91, s5: 0x95a4ae63cc42ec0a, u: [0xe78a2e58a909120e]}
    run: hl.bfi u#1, s5, 6, 38, ->ra
    expect: {ra: 0xe78a2e7310bb028e}
  - name: the fields of hl.bfi ra, a0, 9, 29, ->s4
    given: {a0: 0xad01bb5838099ff6, ra: 0x8429f77c2a2bc7c9, s4: -91}
    run: hl.bfi ra, a0, 9, 29, ->s4
    expect: {s4: 0x8429f77c133fedc9}
  - name: the fields of hl.bfi t#2, s7, 51, 18, ->x0
    given: {s7: 0xf8fa59685f3ad078, x0: -91, t: [24, 0xfe3921c0834feca6]}
    run: hl.bfi t#2, s7, 51, 18, ->x0
    expect: {x0: 0x83c121c0834af9d6}
  - name: the fields of hl.bfi a0, s4, 6, 32, ->s8
    given: {a0: 0x9e8e9c7a605710ba, s4: 0x7161543d6afd8b2, s8: -91}
    run: hl.bfi a0, s4, 6, 32, ->s8
    expect: {s8: 0x9e8e9c7babf62cba}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5694c0cdd9c1e1c4, a1: 0xd47b6c1b4d8647d3, a2: -91}
  cases:
  - name: bit 16 inverted
    run: 0x0031224ccfde
  - name: bit 17 inverted
    run: 0x0031224fcfde
  - name: bit 18 inverted
    run: 0x00312249cfde
  - name: bit 19 inverted
    run: 0x00312245cfde
  - name: bit 20 inverted
    run: 0x0031225dcfde
  - name: bit 21 inverted
    run: 0x0031226dcfde
  - name: bit 28 inverted
    run: 0x0031324dcfde
  - name: bit 30 inverted
    run: 0x0031624dcfde
  - name: bit 41 inverted
    run: 0x0231224dcfde
  - name: bit 42 inverted
    run: 0x0431224dcfde
  - name: bit 43 inverted
    run: 0x0831224dcfde
  - name: bit 44 inverted
    run: 0x1031224dcfde
  - name: bit 45 inverted
    run: 0x2031224dcfde
  - name: bit 46 inverted
    run: 0x4031224dcfde
  - name: bit 47 inverted
    run: 0x8031224dcfde
