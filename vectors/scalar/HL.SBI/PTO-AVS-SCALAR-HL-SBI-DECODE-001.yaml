id: PTO-AVS-SCALAR-HL-SBI-DECODE-001
summary: "HL.SBI: encoding"
instruction: HL.SBI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sbi a4, [a3, -0x14daea]
    given: {a3: 0x14e5b2, a4: 0xd8b0ce808a040fbd, memory: {0xac8: b1}}
    run: hl.sbi a4, [a3, -0x14daea]
    expect: {memory: {0xac8: bd}}
  - name: the fields of hl.sbi s5, [t#3, 0x27cc4]
    given: {s5: 0xda41fd3e4d1be6d4, t: [24, 25, 0xfffffffffffd8812], memory: {0x4d6: 81}}
    run: hl.sbi s5, [t#3, 0x27cc4]
    expect: {memory: {0x4d6: d4}}
  - name: the fields of hl.sbi s8, [s1, -0xe57d7]
    given: {s1: 0xe5d74, s8: 0xb4fe78ea27fc9fbd, memory: {0x59d: ff}}
    run: hl.sbi s8, [s1, -0xe57d7]
    expect: {memory: {0x59d: bd}}
  - name: the fields of hl.sbi a3, [s8, 0x7828a]
    given: {a3: 0x7548b7951b387f18, s8: 0xfffffffffff884f5, memory: {0x77f: 69}}
    run: hl.sbi a3, [s8, 0x7828a]
    expect: {memory: {0x77f: 18}}
  - name: the fields of hl.sbi s3, [ra, 0x14437c]
    given: {ra: 0xffffffffffebc4db, s3: 0xc806a6b097ed7115, memory: {0x857: d1}}
    run: hl.sbi s3, [ra, 0x14437c]
    expect: {memory: {0x857: 15}}
  - name: the fields of hl.sbi t#2, [s5, -0x3eabd]
    given: {s5: 0x3f171, t: [24, 0xa224cf6c1b229286], memory: {0x6b4: 2b}}
    run: hl.sbi t#2, [s5, -0x3eabd]
    expect: {memory: {0x6b4: 86}}
  - name: the fields of hl.sbi a6, [a3, 0x8dab1]
    given: {a3: 0xfffffffffff72cb6, a6: 0x1149cccb915e24e0, memory: {0x767: c7}}
    run: hl.sbi a6, [a3, 0x8dab1]
    expect: {memory: {0x767: e0}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x272f195ec12be5ec, a1: 0x960, memory: {0x957: d9}}
  cases:
  - name: bit 16 inverted
    run: 0xee310fd8ffce
  - name: bit 17 inverted
    run: 0xee310fdbffce
  - name: bit 18 inverted
    run: 0xee310fddffce
  - name: bit 19 inverted
    run: 0xee310fd1ffce
  - name: bit 20 inverted
    run: 0xee310fc9ffce
  - name: bit 21 inverted
    run: 0xee310ff9ffce
  - name: bit 30 inverted
    run: 0xee314fd9ffce
