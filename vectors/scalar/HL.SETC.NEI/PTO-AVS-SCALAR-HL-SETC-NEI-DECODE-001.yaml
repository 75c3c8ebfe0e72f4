id: PTO-AVS-SCALAR-HL-SETC-NEI-DECODE-001
summary: "HL.SETC.NEI: encoding"
instruction: HL.SETC.NEI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.setc.nei a7, -0x6386ef<<17
    given: {a7: 0xffffff38f2220000}
    run: BSTART COND, 64; hl.setc.nei a7, -0x6386ef<<17; BSTOP
  - name: the fields of hl.setc.nei s1, 0x660177<<6
    given: {s1: 0x19805dc0}
    run: BSTART COND, 64; hl.setc.nei s1, 0x660177<<6; BSTOP
  - name: the fields of hl.setc.nei a0, -0x407fd8<<28
    given: {a0: 0xfffbf80280000000}
    run: BSTART COND, 64; hl.setc.nei a0, -0x407fd8<<28; BSTOP
  - name: the fields of hl.setc.nei s8, 0x2923c2<<11
    given: {s8: 0x1491e1000}
    run: BSTART COND, 64; hl.setc.nei s8, 0x2923c2<<11; BSTOP
  - name: the fields of hl.setc.nei s6, -0x3e298c
    given: {s6: 0xffffffffffc1d673}
    run: BSTART COND, 64; hl.setc.nei s6, -0x3e298c; BSTOP
    expect: {tpc: 0x180}
  - name: the fields of hl.setc.nei s1, 0xee8c<<30
    given: {s1: 0x3ba300000000}
    run: BSTART COND, 64; hl.setc.nei s1, 0xee8c<<30; BSTOP
  - name: the fields of hl.setc.nei x2, 0x521c8b<<1
    given: {x2: 0xa43916}
    run: BSTART COND, 64; hl.setc.nei x2, 0x521c8b<<1; BSTOP
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb5edfffffffff}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16 inverted
    run: BSTART COND, 64; 0xdc011ff416be
  - name: bit 17 inverted
    run: BSTART COND, 64; 0xdc011ff716be
  - name: bit 18 inverted
    run: BSTART COND, 64; 0xdc011ff116be
  - name: bit 19 inverted
    run: BSTART COND, 64; 0xdc011ffd16be
  - name: bit 20 inverted
    run: BSTART COND, 64; 0xdc011fe516be
