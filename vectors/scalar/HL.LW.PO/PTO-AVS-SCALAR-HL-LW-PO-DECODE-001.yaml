id: PTO-AVS-SCALAR-HL-LW-PO-DECODE-001
summary: "HL.LW.PO: encoding"
instruction: HL.LW.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lw.po [s8, s7<<17], ->s6, s3
    given: {s3: -91, s6: -91, s7: -7, s8: 0xac4, memory: {0xac4: 81b26361}}
    run: hl.lw.po [s8, s7<<17], ->s6, s3
    expect: {s3: 0xfffffffffff20ac4, s6: 0x6163b281}
  - name: the fields of hl.lw.po [s3, ra.neg<<13], ->a3, a0
    given: {a0: -91, a3: -91, ra: 12, s3: 0x738, memory: {0x738: 95238b4c}}
    run: hl.lw.po [s3, ra.neg<<13], ->a3, a0
    expect: {a0: 0xfffffffffffe8738, a3: 0x4c8b2395}
  - name: the fields of hl.lw.po [u#1, s5.sw<<24], ->ra, s7
    given: {ra: -91, s5: -2, s7: -91, u: [0x63c], memory: {0x63c: 1d507cbb}}
    run: hl.lw.po [u#1, s5.sw<<24], ->ra, s7
    expect: {ra: 0xffffffffbb7c501d, s7: 0xfffffffffe00063c}
  - name: the fields of hl.lw.po [a0, u#2.sw<<2], ->ra, a2
    given: {a0: 0x5c4, a2: -91, ra: -91, u: [28, 9], memory: {0x5c4: 2b27aac7}}
    run: hl.lw.po [a0, u#2.sw<<2], ->ra, a2
    expect: {a2: 0x5e8, ra: 0xffffffffc7aa272b}
  - name: the fields of hl.lw.po [a3, a4<<22], ->x2, x1
    given: {a3: 0x7d4, a4: -14, x1: -91, x2: -91, memory: {0x7d4: 9b253a75}}
    run: hl.lw.po [a3, a4<<22], ->x2, x1
    expect: {x1: 0xfffffffffc8007d4, x2: 0x753a259b}
  - name: the fields of hl.lw.po [a6, s2.uw<<4], ->s6, discard25
    given: {a6: 0x778, s2: -6, s6: -91, memory: {0x778: 13227215}}
    run: hl.lw.po [a6, s2.uw<<4], ->s6, discard25
    expect: {s6: 0x15722213}
  - name: the fields of hl.lw.po [s6, sp.uw<<11], ->s1, a7
    given: {sp: -10, a7: -91, s1: -91, s6: 0x8b0, memory: {0x8b0: 7bb487d2}}
    run: hl.lw.po [s6, sp.uw<<11], ->s1, a7
    expect: {a7: 0x7ffffffb8b0, s1: 0xffffffffd287b47b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8e8, a1: 8, a2: -91, a3: -91, memory: {0x8e8: 575ae5a0}}
  cases:
  - name: bit 6 inverted
    run: 0x00312209287e
  - name: bit 7 inverted
    run: 0x0031220928be
  - name: bit 8 inverted
    run: 0x00312209293e
  - name: bit 9 inverted
    run: 0x003122092a3e
  - name: bit 10 inverted
    run: 0x003122092c3e
  - name: bit 16 inverted
    run: 0x00312208283e
  - name: bit 17 inverted
    run: 0x0031220b283e
  - name: bit 19 inverted
    run: 0x00312201283e
  - name: bit 22 inverted
    run: 0x00312249283e
