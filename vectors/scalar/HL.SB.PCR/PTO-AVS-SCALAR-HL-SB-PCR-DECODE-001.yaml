id: PTO-AVS-SCALAR-HL-SB-PCR-DECODE-001
summary: "HL.SB.PCR: encoding"
instruction: HL.SB.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sb.pcr s6, [0x24e5b12]
    given: {tpc: 0xfffffffff6c69cb8, s6: 0x5e4a560fe5fe8cfc, memory: {0x900: f3}}
    run: hl.sb.pcr s6, [0x24e5b12]
    expect: {memory: {0x900: fc}}
  - name: the fields of hl.sb.pcr s1, [-0xeb25a76]
    given: {tpc: 0x3ac97380, s1: 0xfd067982368dc183, memory: {0x9a8: 57}}
    run: hl.sb.pcr s1, [-0xeb25a76]
    expect: {memory: {0x9a8: 83}}
  - name: the fields of hl.sb.pcr t#3, [-0xbd9af14]
    given: {tpc: 0x2f66c49c, t: [24, 25, 0x8cae272dbef24be9], memory: {0x84c: 37}}
    run: hl.sb.pcr t#3, [-0xbd9af14]
    expect: {memory: {0x84c: e9}}
  - name: the fields of hl.sb.pcr sp, [-0x24ec6e0]
    given: {tpc: 0x93b20ac, sp: 0xc0a86f7a9622758c, memory: {0x52c: 25}}
    run: hl.sb.pcr sp, [-0x24ec6e0]
    expect: {memory: {0x52c: 8c}}
  - name: the fields of hl.sb.pcr u#2, [0xcc02655]
    given: {tpc: 0xffffffffccff6bcc, u: [28, 0xc2ad8c032d25058b], memory: {0x520: 89}}
    run: hl.sb.pcr u#2, [0xcc02655]
    expect: {memory: {0x520: 8b}}
  - name: the fields of hl.sb.pcr a4, [0xa11cae3]
    given: {tpc: 0xffffffffd7b8dacc, a4: 0x5c7b2ad8e7864a7, memory: {0x658: b5}}
    run: hl.sb.pcr a4, [0xa11cae3]
    expect: {memory: {0x658: a7}}
  - name: the fields of hl.sb.pcr a0, [0x3ba841d]
    given: {tpc: 0xfffffffff115f908, a0: 0x78769eae517702a4, memory: {0x97c: cf}}
    run: hl.sb.pcr a0, [0x3ba841d]
    expect: {memory: {0x97c: a4}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7d8cd82b35550bbf, memory: {0x6c0: ab}}
  cases:
  - name: bit 16 inverted
    run: 0x17010068000e
  - name: bit 17 inverted
    run: 0x1701006b000e
  - name: bit 18 inverted
    run: 0x1701006d000e
  - name: bit 19 inverted
    run: 0x17010061000e
  - name: bit 20 inverted
    run: 0x17010079000e
  - name: bit 21 inverted
    run: 0x17010049000e
  - name: bit 22 inverted
    run: 0x17010029000e
  - name: bit 30 inverted
    run: 0x17014069000e
