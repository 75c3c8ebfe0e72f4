id: PTO-AVS-SCALAR-HL-SDI-DECODE-001
summary: The fixed bits and the fields of HL.SDI
instruction: HL.SDI
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s8: 0xf2f954cd66c2333a, x2: 0xffffffffffeb02f0, memory: {0x6b0: 03deab0f1c5bc74b}}
    run: hl.sdi s8, [x2, 0x2a078]
    expect: {memory: {0x6b0: 3a33c266cd54f9f2}}
  - name: pattern 2
    given: {s1: 0xffffffffffb57230, t: [24, 25, 0x69efa334475a7f47], memory: {0xaa0: 79b3f4b9d12a87c0}}
    run: hl.sdi t#3, [s1, 0x9530e]
    expect: {memory: {0xaa0: 477f5a4734a3ef69}}
  - name: pattern 3
    given: {a1: 0xffffffffffed99e0, s3: 0x68bee353798e0284, memory: {0x780: 899030d867bcd1a3}}
    run: hl.sdi s3, [a1, 0x24db4]
    expect: {memory: {0x780: 84028e7953e3be68}}
  - name: pattern 4
    given: {a3: 0xa2b5678d8c2128fe, s1: 0xffffffffff572278, memory: {0x5a0: fd02434fa660ccf1}}
    run: hl.sdi a3, [s1, 0x151c65]
    expect: {memory: {0x5a0: fe28218c8d67b5a2}}
  - name: pattern 5
    given: {a2: 0x2a4930823c1b93d4, s5: 0x7b6d38, memory: {0xa10: 0bfdf21b10b685c0}}
    run: hl.sdi a2, [s5, -0xf6c65]
    expect: {memory: {0xa10: d4931b3c8230492a}}
  - name: pattern 6
    given: {a7: 0xdcfd22ef2336cd42, t: [24, 25, 26, 0x1eb978], memory: {0x978: e3b81e3c4ef43b0f}}
    run: hl.sdi a7, [t#4, -0x3d600]
    expect: {memory: {0x978: 42cd3623ef22fddc}}
  - name: pattern 7
    given: {sp: 0x80df40, s5: 0xfdce5997964cbe1, memory: {0x558: 69e848d38e6cf136}}
    run: hl.sdi s5, [sp, -0x101b3d]
    expect: {memory: {0x558: e1cb647999e5dc0f}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xf951e23f19eebd80, a1: 0x580, memory: {0x508: 399d9b8c08facb65}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xe2313fd8ffce
  - name: bit 17
    run: 0xe2313fdbffce
  - name: bit 18
    run: 0xe2313fddffce
  - name: bit 19
    run: 0xe2313fd1ffce
  - name: bit 20
    run: 0xe2313fc9ffce
  - name: bit 21
    run: 0xe2313ff9ffce
