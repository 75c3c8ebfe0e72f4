id: PTO-AVS-SCALAR-HL-SW-PO-DECODE-001
summary: "HL.SW.PO: encoding"
instruction: HL.SW.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sw.po s4, [s7, a0.uw<<2], ->sp
    given: {sp: -91, a0: -4, s4: 0x8e385c694de24ef4, s7: 0x9e0, memory: {0x9e0: bb1ef1aa}}
    run: hl.sw.po s4, [s7, a0.uw<<2], ->sp
    expect: {sp: 0x4000009d0, memory: {0x9e0: f44ee24d}}
  - name: the fields of hl.sw.po a6, [u#4, s5.sw<<2], ->a5
    given: {a5: -91, a6: 0xd1e77870f53169e1, s5: 8, u: [28, 29, 30, 0x464], memory: {0x464: e158ae88}}
    run: hl.sw.po a6, [u#4, s5.sw<<2], ->a5
    expect: {a5: 0x484, memory: {0x465: 6931f5}}
  - name: the fields of hl.sw.po a0, [a7, a3.uw<<2], ->discard29
    given: {a0: 0x1e0b5e6f9b7382a1, a3: -9, a7: 0xae0, memory: {0xae0: 65e2d754}}
    run: hl.sw.po a0, [a7, a3.uw<<2], ->discard29
    expect: {memory: {0xae0: a182739b}}
  - name: the fields of hl.sw.po t#3, [a2, ra.sw<<2], ->a6
    given: {a2: 0x55c, a6: -91, ra: 5, t: [24, 25, 0x9943820f7278da1e], memory: {0x55c: e5137f27}}
    run: hl.sw.po t#3, [a2, ra.sw<<2], ->a6
    expect: {a6: 0x570, memory: {0x55c: 1eda7872}}
  - name: the fields of hl.sw.po s6, [a0, s4<<2], ->s3
    given: {a0: 0xa38, s3: -91, s4: -14, s6: 0x87ac9601933aae48, memory: {0xa38: 7f24108a}}
    run: hl.sw.po s6, [a0, s4<<2], ->s3
    expect: {s3: 0xa00, memory: {0xa38: 48ae3a93}}
  - name: the fields of hl.sw.po a2, [s1, t#2<<2], ->s5
    given: {a2: 0x4fdc17010003107a, s1: 0x964, s5: -91, t: [24, 11], memory: {0x964: ab9d4cc3}}
    run: hl.sw.po a2, [s1, t#2<<2], ->s5
    expect: {s5: 0x990, memory: {0x964: 7a100300}}
  - name: the fields of hl.sw.po x1, [s6, x0.neg<<2], ->s7
    given: {s6: 0x9d0, s7: -91, x0: -1, x1: 0xc7016984af4d91eb, memory: {0x9d0: 53c029cd}}
    run: hl.sw.po x1, [s6, x0.neg<<2], ->s7
    expect: {s7: 0x9d4, memory: {0x9d0: eb914daf}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xaf72d7a05c6f2e7d, a1: 0x504, a2: 14, a3: -91, memory: {0x504: 798f5734}}
  cases:
  - name: bit 5 inverted
    run: 0x1041a049281e
  - name: bit 6 inverted
    run: 0x1041a049287e
  - name: bit 7 inverted
    run: 0x1041a04928be
  - name: bit 8 inverted
    run: 0x1041a049293e
  - name: bit 9 inverted
    run: 0x1041a0492a3e
  - name: bit 10 inverted
    run: 0x1041a0492c3e
  - name: bit 16 inverted
    run: 0x1041a048283e
  - name: bit 17 inverted
    run: 0x1041a04b283e
  - name: bit 18 inverted
    run: 0x1041a04d283e
  - name: bit 19 inverted
    run: 0x1041a041283e
  - name: bit 23 inverted
    run: 0x1041a0c9283e
  - name: bit 24 inverted
    run: 0x1041a149283e
  - name: bit 25 inverted
    run: 0x1041a249283e
  - name: bit 26 inverted
    run: 0x1041a449283e
  - name: bit 27 inverted
    run: 0x1041a849283e
