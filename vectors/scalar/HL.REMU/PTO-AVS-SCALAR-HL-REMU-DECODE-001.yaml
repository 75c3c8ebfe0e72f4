id: PTO-AVS-SCALAR-HL-REMU-DECODE-001
summary: "HL.REMU: encoding"
instruction: HL.REMU
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.remu s7, a1, ->discard26, s0
    given: {a1: 0x5988, s0: -91, s7: 0x3c9552c3a5837524}
    run: hl.remu s7, a1, ->discard26, s0
    expect: {s0: 0xad3a61145852}
  - name: the fields of hl.remu s6, s3, ->a3, s8
    given: {a3: -91, s3: 0x534e, s6: 0x1472a37d45110710, s8: -91}
    run: hl.remu s6, s3, ->a3, s8
    expect: {a3: 0x2da0, s8: 0x3ed656ecd488}
  - name: the fields of hl.remu a5, s8, ->s6, x0
    given: {a5: 0x1956ecae0d1cfa55, s6: -91, s8: 0x499a, x0: -91}
    run: hl.remu a5, s8, ->s6, x0
    expect: {s6: 0xacb, x0: 0x5822bc9c5ed9}
  - name: the fields of hl.remu u#3, u#1, ->a1, a6
    given: {a1: -91, a6: -91, u: [0x59af, 29, 0x13783059c0f0607f]}
    run: hl.remu u#3, u#1, ->a1, a6
    expect: {a1: 0x44bf, a6: 0x3793441d5040}
  - name: the fields of hl.remu s1, a6, ->u, x1
    given: {a6: 0x5ea9, s1: 0x171a48e79e3ceae3, x1: -91}
    run: hl.remu s1, a6, ->u, x1
    expect: {x1: 0x3e7aa8a99943, u: [0x23a8]}
  - name: the fields of hl.remu a7, x1, ->s1, s3
    given: {a7: 0x6e95a20d10a86cfb, s1: -91, s3: -91, x1: 0x74ea}
    run: hl.remu a7, x1, ->s1, s3
    expect: {s1: 0x1dc1, s3: 0xf223f9bf8389}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb6de86230bbac644, a1: 0x757f, a2: -91, a3: -91}
  cases:
  - name: bit 4 inverted
    run: 0x00315257281e
  - name: bit 5 inverted
    run: 0x00315257282e
  - name: bit 6 inverted
    run: 0x00315257284e
  - name: bit 7 inverted
    run: 0x00315257288e
  - name: bit 8 inverted
    run: 0x00315257290e
  - name: bit 9 inverted
    run: 0x003152572a0e
  - name: bit 10 inverted
    run: 0x003152572c0e
  - name: bit 16 inverted
    run: 0x00315256280e
  - name: bit 18 inverted
    run: 0x00315253280e
  - name: bit 19 inverted
    run: 0x0031525f280e
  - name: bit 20 inverted
    run: 0x00315247280e
  - name: bit 21 inverted
    run: 0x00315277280e
  - name: bit 41 inverted
    run: 0x02315257280e
  - name: bit 42 inverted
    run: 0x04315257280e
  - name: bit 43 inverted
    run: 0x08315257280e
  - name: bit 44 inverted
    run: 0x10315257280e
  - name: bit 45 inverted
    run: 0x20315257280e
  - name: bit 46 inverted
    run: 0x40315257280e
  - name: bit 47 inverted
    run: 0x80315257280e
