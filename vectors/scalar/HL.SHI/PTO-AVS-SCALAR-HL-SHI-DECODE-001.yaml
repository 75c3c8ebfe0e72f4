id: PTO-AVS-SCALAR-HL-SHI-DECODE-001
summary: "HL.SHI: encoding"
instruction: HL.SHI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.shi u#2, [a4, 0x1e2205]
    given: {a4: 0xffffffffffc3c2ac, u: [28, 0xa0770d0af4053138], memory: {0x6b6: 87ea}}
    run: hl.shi u#2, [a4, 0x1e2205]
    expect: {memory: {0x6b6: 3831}}
  - name: the fields of hl.shi a0, [a1, 0xa18ab]
    given: {a0: 0x6a576c65b5f7065c, a1: 0xffffffffffebd8b0, memory: {0xa06: d752}}
    run: hl.shi a0, [a1, 0xa18ab]
    expect: {memory: {0xa06: 5c06}}
  - name: the fields of hl.shi x0, [a6, 0x114bf9]
    given: {a6: 0xffffffffffdd6de6, x0: 0x3740445313b88435, memory: {0x5d8: 4da1}}
    run: hl.shi x0, [a6, 0x114bf9]
    expect: {memory: {0x5d8: 3584}}
  - name: the fields of hl.shi s5, [x1, 0x2ed46]
    given: {s5: 0x511f6d9639a8ac2d, x1: 0xfffffffffffa29e8, memory: {0x474: 7314}}
    run: hl.shi s5, [x1, 0x2ed46]
    expect: {memory: {0x474: 2dac}}
  - name: the fields of hl.shi a1, [x0, -0x26e70]
    given: {a1: 0xb02fe9ef97c1a062, x0: 0x4e134, memory: {0x454: 6d9b}}
    run: hl.shi a1, [x0, -0x26e70]
    expect: {memory: {0x454: 62a0}}
  - name: the fields of hl.shi s3, [t#2, -0x1bdba8]
    given: {s3: 0x75ec88e7f2045bec, t: [24, 0x37bce8], memory: {0x598: 232b}}
    run: hl.shi s3, [t#2, -0x1bdba8]
    expect: {memory: {0x598: ec5b}}
  - name: the fields of hl.shi a7, [ra, -0x1e29da]
    given: {a7: 0xedb3aae9dc1f2255, ra: 0x3c5944, memory: {0x590: 73ff}}
    run: hl.shi a7, [ra, -0x1e29da]
    expect: {memory: {0x590: 5522}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x316a9e2bd7196800, a1: 0x558, memory: {0x546: 3dbf}}
  cases:
  - name: bit 16 inverted
    run: 0xee311fd8ffce
  - name: bit 17 inverted
    run: 0xee311fdbffce
  - name: bit 18 inverted
    run: 0xee311fddffce
  - name: bit 19 inverted
    run: 0xee311fd1ffce
  - name: bit 20 inverted
    run: 0xee311fc9ffce
  - name: bit 21 inverted
    run: 0xee311ff9ffce
