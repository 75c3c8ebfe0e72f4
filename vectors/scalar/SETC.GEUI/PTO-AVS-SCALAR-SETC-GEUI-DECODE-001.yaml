id: PTO-AVS-SCALAR-SETC-GEUI-DECODE-001
summary: "SETC.GEUI: encoding"
instruction: SETC.GEUI
origin: avs fill, with the model's results
expect: {tpc: 0x180}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of setc.geui ra, 0x693<<3
    given: {ra: 0x3498}
    run: BSTART COND, 64; setc.geui ra, 0x693<<3; BSTOP
  - name: the fields of setc.geui s6, 0x410<<20
    given: {s6: 0x41000000}
    run: BSTART COND, 64; setc.geui s6, 0x410<<20; BSTOP
  - name: the fields of setc.geui s2, 0x3c4<<24
    given: {s2: 0x3c4000000}
    run: BSTART COND, 64; setc.geui s2, 0x3c4<<24; BSTOP
  - name: the fields of setc.geui a4, 0xb21<<22
    given: {a4: 0x2c8400000}
    run: BSTART COND, 64; setc.geui a4, 0xb21<<22; BSTOP
  - name: the fields of setc.geui a1, 0x8fa<<12
    given: {a1: 0x8fa000}
    run: BSTART COND, 64; setc.geui a1, 0x8fa<<12; BSTOP
  - name: the fields of setc.geui t#1, 0x12d<<9
    given: {tpc: 0xfc, x3: 0x259ff}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.geui t#1, 0x12d<<9; BSTOP
    expect: {tpc: 0x17c, t: [0x25a00]}
  - name: the fields of setc.geui x0, 0xc4e<<3
    given: {x0: 0x6270}
    run: BSTART COND, 64; setc.geui x0, 0xc4e<<3; BSTOP
  - name: the fields of setc.geui x0, 0x15b<<8
    given: {x0: 0x15aff}
    run: BSTART COND, 64; setc.geui x0, 0x15b<<8; BSTOP
    expect: {}
  - name: the fields of setc.geui u#3, 0xff3<<28
    given: {tpc: 0xf4, x3: 0xff2ffffffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.geui u#3, 0xff3<<28; BSTOP
    expect: {u: [28, 29, 0xff2fffffff]}
  - name: the fields of setc.geui s3, 0xe34<<7
    given: {s3: 0x719ff}
    run: BSTART COND, 64; setc.geui s3, 0xe34<<7; BSTOP
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x3ed4000000}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1 inverted
    run: BSTART COND, 64; 0xfb517d77
  - name: bit 2 inverted
    run: BSTART COND, 64; 0xfb517d71
  - name: bit 3 inverted
    run: BSTART COND, 64; 0xfb517d7d
  - name: bit 4 inverted
    run: BSTART COND, 64; 0xfb517d65
  - name: bit 6 inverted
    run: BSTART COND, 64; 0xfb517d35
