id: PTO-AVS-SCALAR-XORIW-DECODE-001
summary: The fixed bits and the fields of XORIW
instruction: XORIW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s3: 0x782542c9bc90bb4c, s7: -91}
    run: xoriw s3, 35, ->s7
    expect: {s7: 0xffffffffbc90bb6f}
  - name: pattern 2
    given: {sp: -91, x1: 0xf2a44482b28b7eab}
    run: xoriw x1, 0x498, ->sp
    expect: {sp: 0xffffffffb28b7a33}
  - name: pattern 3
    given: {t: [0x811e70693b7e223c]}
    run: xoriw t#1, -0x2ee, ->u
    expect: {u: [0xffffffffc481df2e]}
  - name: pattern 4
    given: {a0: 0x12f3a7e9a7e62f29, a2: -91}
    run: xoriw a0, -0x5f2, ->a2
    expect: {a2: 0x5819d527}
  - name: pattern 5
    given: {a6: -91, t: [24, 0x82d5a9a78f38aaa4]}
    run: xoriw t#2, 197, ->a6
    expect: {a6: 0xffffffff8f38aa61}
  - name: pattern 6
    given: {sp: 0xeeebb286bdea7f07, x1: -91}
    run: xoriw sp, 0x764, ->x1
    expect: {x1: 0xffffffffbdea7863}
  - name: pattern 7
    given: {a4: 0x7826ef3662bb5acc, s0: -91}
    run: xoriw a4, -0x407, ->s0
    expect: {s0: 0xffffffff9d44a135}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x404a3a137a71ad80, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x1fc141b7
  - name: bit 2
    run: 0x1fc141b1
  - name: bit 3
    run: 0x1fc141bd
  - name: bit 12
    run: 0x1fc151b5
  - name: bit 13
    run: 0x1fc161b5
