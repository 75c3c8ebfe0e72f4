id: PTO-AVS-SCALAR-HL-LDI-DECODE-001
summary: "HL.LDI: encoding"
instruction: HL.LDI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ldi [a7, 0x1027eb], ->sp
    given: {sp: -91, a7: 0xffffffffff7eca18, memory: {0x970: 031ff855265a6daa}}
    run: hl.ldi [a7, 0x1027eb], ->sp
    expect: {sp: 0xaa6d5a2655f81f03}
  - name: the fields of hl.ldi [x2, 0x95564], ->a6
    given: {a6: -91, x2: 0xffffffffffb55d80, memory: {0x8a0: 3b7e7f07f6d103}}
    run: hl.ldi [x2, 0x95564], ->a6
    expect: {a6: 0x3d1f6077f7e3b}
  - name: the fields of hl.ldi [a3, -0x1476fd], ->s0
    given: {a3: 0xa3bdf0, s0: -91, memory: {0x608: 8b5c2c5a03c6053d}}
    run: hl.ldi [a3, -0x1476fd], ->s0
    expect: {s0: 0x3d05c6035a2c5c8b}
  - name: the fields of hl.ldi [a6, -0x17176b], ->x0
    given: {a6: 0xb8c638, x0: -91, memory: {0xae0: 03092641ddf88776}}
    run: hl.ldi [a6, -0x17176b], ->x0
    expect: {x0: 0x7687f8dd41260903}
  - name: the fields of hl.ldi [t#4, -0x18fdc4], ->s7
    given: {s7: -91, t: [24, 25, 26, 0xc7f7f8], memory: {0x9d8: b33da7006b44dfc4}}
    run: hl.ldi [t#4, -0x18fdc4], ->s7
    expect: {s7: 0xc4df446b00a73db3}
  - name: the fields of hl.ldi [a0, 0x141e92], ->s3
    given: {a0: 0xffffffffff5f1308, s3: -91, memory: {0x798: 4fdb5e40fe59f522}}
    run: hl.ldi [a0, 0x141e92], ->s3
    expect: {s3: 0x22f559fe405edb4f}
  - name: the fields of hl.ldi [x0, 0x16f048], ->x1
    given: {x0: 0xffffffffff488288, x1: -91, memory: {0x4c8: f9d8df19ee84e211}}
    run: hl.ldi [x0, 0x16f048], ->x1
    expect: {x1: 0x11e284ee19dfd8f9}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5a0, a1: -91, memory: {0x528: ed3c65a8c27186ca}}
  cases:
  - name: bit 16 inverted
    run: 0xff113198ffce
  - name: bit 17 inverted
    run: 0xff11319bffce
  - name: bit 19 inverted
    run: 0xff113191ffce
  - name: bit 20 inverted
    run: 0xff113189ffce
  - name: bit 30 inverted
    run: 0xff117199ffce
