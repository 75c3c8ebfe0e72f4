id: PTO-AVS-SCALAR-HL-SDI-DECODE-001
summary: "HL.SDI: encoding"
instruction: HL.SDI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sdi s0, [sp, -0x1564e8]
    given: {sp: 0xab2f48, s0: 0xeee3b20eaba0f86f, memory: {0x808: d1b7287b88516cfe}}
    run: hl.sdi s0, [sp, -0x1564e8]
    expect: {memory: {0x808: 6ff8a0ab0eb2e3ee}}
  - name: the fields of hl.sdi a1, [ra, 0x44cd6]
    given: {a1: 0x1d584e32e364e284, ra: 0xffffffffffdda388, memory: {0xa38: 3d2b68bf33202a8c}}
    run: hl.sdi a1, [ra, 0x44cd6]
    expect: {memory: {0xa38: 84e264e3324e581d}}
  - name: the fields of hl.sdi x1, [sp, -0xadaf6]
    given: {sp: 0x56dd38, x1: 0x9d75dbe417531346, memory: {0x588: 45c12a8b9e37b85f}}
    run: hl.sdi x1, [sp, -0xadaf6]
    expect: {memory: {0x588: 46135317e4db759d}}
  - name: the fields of hl.sdi s3, [x0, 0x1c7164]
    given: {s3: 0x60c068aaa2c2c0fa, x0: 0xffffffffff1c7db0, memory: {0x8d0: db24e7d0c7c127df}}
    run: hl.sdi s3, [x0, 0x1c7164]
    expect: {memory: {0x8d0: fac0c2a2aa68c060}}
  - name: the fields of hl.sdi s5, [t#3, 0x9e22b]
    given: {s5: 0xb756b6d11d4a1c08, t: [24, 25, 0xffffffffffb0f5d8], memory: {0x730: 017e1aaa36a0f81c}}
    run: hl.sdi s5, [t#3, 0x9e22b]
    expect: {memory: {0x730: 081c4a1dd1b656b7}}
  - name: the fields of hl.sdi t#1, [x3, 0x120a85]
    given: {x3: 0xffffffffff6fb548, t: [0xcbbe0c96c5661529], memory: {0x970: b19b92cdb5f4d817}}
    run: hl.sdi t#1, [x3, 0x120a85]
    expect: {memory: {0x970: 291566c5960cbecb}}
  - name: the fields of hl.sdi a2, [s1, -0x1c6b0f]
    given: {a2: 0x6137a4433e01102f, s1: 0xe35f90, memory: {0x718: 37e7ea2f005decfe}}
    run: hl.sdi a2, [s1, -0x1c6b0f]
    expect: {memory: {0x718: 2f10013e43a43761}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6fd662230a93c48f, a1: 0xab8, memory: {0xa50: a78a897bb134f133}}
  cases:
  - name: bit 16 inverted
    run: 0xe6313fd8ffce
  - name: bit 17 inverted
    run: 0xe6313fdbffce
  - name: bit 18 inverted
    run: 0xe6313fddffce
  - name: bit 19 inverted
    run: 0xe6313fd1ffce
  - name: bit 20 inverted
    run: 0xe6313fc9ffce
  - name: bit 21 inverted
    run: 0xe6313ff9ffce
