id: PTO-AVS-SCALAR-HL-SHIP-U-DECODE-001
summary: "HL.SHIP.U: encoding"
instruction: HL.SHIP.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ship.u ra, a4, [u#4, 0x345]
    given: {a4: 0x4aef89eb9dca6111, ra: 0xb3174847bbe9a804, u: [28, 29, 30, 0x185], memory: {0x4ca: 8fc0a75c}}
    run: hl.ship.u ra, a4, [u#4, 0x345]
    expect: {memory: {0x4ca: 04a81161}}
  - name: the fields of hl.ship.u t#2, x1, [a2, 0x88a7]
    given: {a2: 0xffffffffffff7bdd, x1: 0x97a66c836a54e02e, t: [24, 0xc5a4a1c44a90cf58], memory: {0x484: 1bae51b4}}
    run: hl.ship.u t#2, x1, [a2, 0x88a7]
    expect: {memory: {0x484: 58cf2ee0}}
  - name: the fields of hl.ship.u x1, sp, [s5, 0x667c]
    given: {sp: 0xcf81ca5060d8321b, s5: 0xffffffffffffa10a, x1: 0x408cb31c737236d4, memory: {0x786: 39059db2}}
    run: hl.ship.u x1, sp, [s5, 0x667c]
    expect: {memory: {0x786: d4361b32}}
  - name: the fields of hl.ship.u s3, t#4, [t#1, 0xb010]
    given: {s3: 0xbbf7a2271f1bc2bc, t: [0xffffffffffff55c6, 25, 26, 0x4e4a59e4807e7c1e], memory: {0x5d6: 85831f8f}}
    run: hl.ship.u s3, t#4, [t#1, 0xb010]
    expect: {memory: {0x5d6: bcc21e7c}}
  - name: the fields of hl.ship.u a3, ra, [sp, -0x327f]
    given: {sp: 0x3acf, a3: 0xdf9b0fff9975f090, ra: 0x43517b6476e1314a, memory: {0x850: 3f012758}}
    run: hl.ship.u a3, ra, [sp, -0x327f]
    expect: {memory: {0x850: 90f04a31}}
  - name: the fields of hl.ship.u a0, x0, [a1, -0x8f16]
    given: {a0: 0x8da874d62e457d2, a1: 0x963c, x0: 0xcd377d0fdcfa6cdb, memory: {0x726: f7e1af69}}
    run: hl.ship.u a0, x0, [a1, -0x8f16]
    expect: {memory: {0x726: d257db6c}}
  - name: the fields of hl.ship.u s5, a6, [s3, -0xe0e6]
    given: {a6: 0x836d3ccd203f50c5, s3: 0xe796, s5: 0x88eadf0a35f2753a, memory: {0x6b0: bb657f87}}
    run: hl.ship.u s5, a6, [s3, -0xe0e6]
    expect: {memory: {0x6b0: 3a75c550}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8a59b9df255f0285, a1: 0xc09261500a542959, a2: 0x951, memory: {0x954: 256be9ab}}
  cases:
  - name: bit 16 inverted
    run: 0x0641505800de
  - name: bit 17 inverted
    run: 0x0641505b00de
  - name: bit 18 inverted
    run: 0x0641505d00de
  - name: bit 19 inverted
    run: 0x0641505100de
  - name: bit 21 inverted
    run: 0x0641507900de
  - name: bit 28 inverted
    run: 0x0641405900de
