id: PTO-AVS-SCALAR-HL-LDI-PO-DECODE-001
summary: "HL.LDI.PO: encoding"
instruction: HL.LDI.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.ldi.po [t#3, -0xfb3c], ->x1, x2
    given: {x1: -91, x2: -91, t: [24, 25, 0x658], memory: {0x658: 574a36504282165c}}
    run: hl.ldi.po [t#3, -0xfb3c], ->x1, x2
    expect: {x1: 0x5c16824250364a57, x2: 0xfffffffffff82c78}
  - name: the fields of hl.ldi.po [s5, 0xaef], ->discard24, a7
    given: {a7: -91, s5: 0x7b0, memory: {0x7b0: fdfea9402b956f25}}
    run: hl.ldi.po [s5, 0xaef], ->discard24, a7
    expect: {a7: 0x5f28}
  - name: the fields of hl.ldi.po [s1, 0x381c], ->s0, s3
    given: {s0: -91, s1: 0x958, s3: -91, memory: {0x958: fd7175dff93b5d93}}
    run: hl.ldi.po [s1, 0x381c], ->s0, s3
    expect: {s0: 0x935d3bf9df7571fd, s3: 0x1ca38}
  - name: the fields of hl.ldi.po [a3, -0x6850], ->a2, s1
    given: {a2: -91, a3: 0xa30, s1: -91, memory: {0xa30: a1054d375e06d692}}
    run: hl.ldi.po [a3, -0x6850], ->a2, s1
    expect: {a2: 0x92d6065e374d05a1, s1: 0xfffffffffffcc7b0}
  - name: the fields of hl.ldi.po [s0, -0xacb6], ->a0, s6
    given: {a0: -91, s0: 0x6d8, s6: -91, memory: {0x6d8: 6f23e02b1d1d9c59}}
    run: hl.ldi.po [s0, -0xacb6], ->a0, s6
    expect: {a0: 0x599c1d1d2be0236f, s6: 0xfffffffffffaa128}
  - name: the fields of hl.ldi.po [s7, 0xe511], ->ra, a1
    given: {a1: -91, ra: -91, s7: 0x8a8, memory: {0x8a8: c566fc56c86bff75}}
    run: hl.ldi.po [s7, 0xe511], ->ra, a1
    expect: {a1: 0x73130, ra: 0x75ff6bc856fc66c5}
  - name: the fields of hl.ldi.po [a3, 0xe823], ->x1, s5
    given: {a3: 0xae8, s5: -91, x1: -91, memory: {0xae8: b55b8d308ad61ebf}}
    run: hl.ldi.po [a3, 0xe823], ->x1, s5
    expect: {s5: 0x74c00, x1: 0xbf1ed68a308d5bb5}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x888, a1: -91, a2: -91, memory: {0x888: ebac90124d4e003a}}
  cases:
  - name: bit 16 inverted
    run: 0xff21319827fe
  - name: bit 17 inverted
    run: 0xff21319b27fe
  - name: bit 19 inverted
    run: 0xff21319127fe
  - name: bit 20 inverted
    run: 0xff21318927fe
  - name: bit 30 inverted
    run: 0xff21719927fe
