id: PTO-AVS-SCALAR-HL-ANDI-DECODE-001
summary: The fixed bits and the fields of HL.ANDI
instruction: HL.ANDI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: 0xe76d3dd1f6ca68cf, x0: -91}
    run: hl.andi s1, 0x102adb, ->x0
    expect: {x0: 0x28cb}
  - name: pattern 2
    given: {sp: -91, s0: 0xd76779a40adf1c6c}
    run: hl.andi s0, 0x22bd68, ->sp
    expect: {sp: 0x21c68}
  - name: pattern 3
    given: {s6: -91, x0: 0x9b25e4e3ab4a82dd}
    run: hl.andi x0, -0x2cba74, ->s6
    expect: {s6: 0x9b25e4e3ab42008c}
  - name: pattern 4
    given: {a0: -91, a2: 0xc9bda88d799b6ae6}
    run: hl.andi a2, -0x7309da, ->a0
    expect: {a0: 0xc9bda88d79886226}
  - name: pattern 5
    given: {t: [24, 25, 0x404dfcfb36d24e3e]}
    run: hl.andi t#3, 0x645101, ->u
    expect: {u: [0x404000]}
  - name: pattern 6
    given: {s0: -91, s8: 0x4c5be583bf30efcd}
    run: hl.andi s8, 0x198a15, ->s0
    expect: {s0: 0x108a05}
  - name: pattern 7
    given: {sp: 0xc8b6a8d64058b5ed, s1: -91}
    run: hl.andi sp, -0x10ff0e, ->s1
    expect: {s1: 0xc8b6a8d6404800e0}
  - name: pattern 8
    given: {s1: -91, x0: 0x57e5090222b78768}
    run: hl.andi x0, 0x2fbd80, ->s1
    expect: {s1: 0x278500}
  - name: pattern 9
    given: {x2: 0xa25a3b6bd23e877}
    run: hl.andi x2, 0x691c1a, ->x2
    expect: {x2: 0x210812}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xead85112384b1fe7, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xd5b121946e5e
  - name: bit 18
    run: 0xd5b121916e5e
  - name: bit 20
    run: 0xd5b121856e5e
  - name: bit 30
    run: 0xd5b161956e5e
