id: PTO-AVS-SCALAR-HL-SETC-ANDI-DECODE-001
summary: "HL.SETC.ANDI: encoding"
instruction: HL.SETC.ANDI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  expect: {}
  cases:
  - name: the fields of hl.setc.andi a1, 0x1d9b40<<7
    given: {a1: 0xfffffffff1325fff}
    run: BSTART COND, 64; hl.setc.andi a1, 0x1d9b40<<7; BSTOP
  - name: the fields of hl.setc.andi s2, 0x20151a<<27
    given: {s2: 0xfffeff572fffffff}
    run: BSTART COND, 64; hl.setc.andi s2, 0x20151a<<27; BSTOP
  - name: the fields of hl.setc.andi s5, 0x1247f4<<20
    given: {s5: 0xfffffedb80bfffff}
    run: BSTART COND, 64; hl.setc.andi s5, 0x1247f4<<20; BSTOP
  - name: the fields of hl.setc.andi t#4, -0x3959f4<<8
    given: {tpc: 0xf0, x3: 0x3959f3fe}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.andi t#4, -0x3959f4<<8; BSTOP
    expect: {t: [24, 25, 26, 0x3959f3ff]}
  - name: the fields of hl.setc.andi t#1, 0x6c28a3<<6
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 64, ->t; hl.setc.andi t#1, 0x6c28a3<<6; BSTOP
    expect: {tpc: 0x17c, t: [64]}
  - name: the fields of hl.setc.andi a4, -0x14af9f<<24
    given: {a4: 0x14af9effffff}
    run: BSTART COND, 64; hl.setc.andi a4, -0x14af9f<<24; BSTOP
  - name: the fields of hl.setc.andi a2, -0x6e1761<<1
    given: {a2: 2}
    run: BSTART COND, 64; hl.setc.andi a2, -0x6e1761<<1; BSTOP
    expect: {tpc: 0x180}
  - name: the fields of hl.setc.andi s8, -0x603b3a<<29
    given: {s8: 0xfff3f898c0000000}
    run: BSTART COND, 64; hl.setc.andi s8, -0x603b3a<<29; BSTOP
    expect: {tpc: 0x180}
  - name: the fields of hl.setc.andi x1, 0x726f34<<24
    given: {x1: 0x4000000}
    run: BSTART COND, 64; hl.setc.andi x1, 0x726f34<<24; BSTOP
    expect: {tpc: 0x180}
  - name: the fields of hl.setc.andi t#4, -0x61d7ba
    given: {tpc: 0xf0}
    run: BSTART COND, 64; addi zero, 2, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.andi t#4, -0x61d7ba; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 2]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x70e783}
  cases:
  - name: bit 16 inverted
    run: BSTART COND, 64; 0x87c120748f1e
  - name: bit 17 inverted
    run: BSTART COND, 64; 0x87c120778f1e
  - name: bit 18 inverted
    run: BSTART COND, 64; 0x87c120718f1e
  - name: bit 19 inverted
    run: BSTART COND, 64; 0x87c1207d8f1e
  - name: bit 20 inverted
    run: BSTART COND, 64; 0x87c120658f1e
