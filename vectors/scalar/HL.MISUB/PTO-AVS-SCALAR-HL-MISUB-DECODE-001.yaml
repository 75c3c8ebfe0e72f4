id: PTO-AVS-SCALAR-HL-MISUB-DECODE-001
summary: "HL.MISUB: encoding"
instruction: HL.MISUB
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.misub a5, t#4, 0x208a5, ->ra
    given: {a5: 0x6d81048e1e8cb51d, ra: -91, t: [24, 25, 26, 0x473d2f3348c31761]}
    run: hl.misub a5, t#4, 0x208a5, ->ra
    expect: {ra: 0x3b316cb3f1519b98}
  - name: the fields of hl.misub t#1, a6, 0x4bcf4, ->sp
    given: {sp: -91, a6: 0x2cfd37c58d28123e, t: [0xf16433d7706524af]}
    run: hl.misub t#1, a6, 0x4bcf4, ->sp
    expect: {sp: 0x3bffc3432fd63997}
  - name: the fields of hl.misub u#1, s0, 0x4743, ->x0
    given: {s0: 0x2ec558040940108, x0: -91, u: [0x6c778f5dd30162f5]}
    run: hl.misub u#1, s0, 0x4743, ->x0
    expect: {x0: 0x1ce69ce3dffbe5dd}
  - name: the fields of hl.misub s0, sp, 0x15098, ->x3
    given: {sp: 0x66a447fdbeb321c9, s0: 0xf5a0fc01b745b746, x3: -91}
    run: hl.misub s0, sp, 0x15098, ->x3
    expect: {x3: 0x6599330d6091d7ee}
  - name: the fields of hl.misub s5, a4, 0x7d30c, ->ra
    given: {a4: 0xb400cdce9a26653, ra: -91, s5: 0x749041a0826174f}
    run: hl.misub s5, a4, 0x7d30c, ->ra
    expect: {ra: 0x5ba3f1bd6dede26b}
  - name: the fields of hl.misub a0, x0, 0x6262b, ->s6
    given: {a0: 0x2f2be612c8a31061, s6: -91, x0: 0x33522ef4ef4a53e8}
    run: hl.misub a0, x0, 0x6262b, ->s6
    expect: {s6: 0x43a80bab97428869}
  - name: the fields of hl.misub a3, x0, 0x1a952, ->s1
    given: {a3: 0xfd6b3da4eb0bf895, s1: -91, x0: 0x153f6d75970df19}
    run: hl.misub a3, x0, 0x1a952, ->s1
    expect: {s1: 0x2bbaa92de2840193}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x584906d99df40ba9, a1: 0x964229a10d67bc3d, a2: -91}
  cases:
  - name: bit 16 inverted
    run: 0x2431124c6b1e
  - name: bit 17 inverted
    run: 0x2431124f6b1e
  - name: bit 18 inverted
    run: 0x243112496b1e
  - name: bit 19 inverted
    run: 0x243112456b1e
  - name: bit 20 inverted
    run: 0x2431125d6b1e
  - name: bit 21 inverted
    run: 0x2431126d6b1e
  - name: bit 29 inverted
    run: 0x2431324d6b1e
  - name: bit 30 inverted
    run: 0x2431524d6b1e
