id: PTO-AVS-SCALAR-HL-DIV-DECODE-001
summary: The fixed bits and the fields of HL.DIV
instruction: HL.DIV
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: 0x7012, s5: -91, u: [0xbbd07a060a4c8afd]}
    run: hl.div u#1, a5, ->s5, discard25
    expect: {s5: 0xffff643eb16826ce}
  - name: pattern 2
    given: {a5: -91, s0: 0xc6706dba42ab2ed6, s1: 0x6504, s7: -91}
    run: hl.div s0, s1, ->s7, a5
    expect: {a5: 0xffffffffffffa246, s7: 0xffff6e2035cbd624}
  - name: pattern 3
    given: {sp: 0xa7b8e58124f545cc, ra: -91, t: [24, 25, 26, 0x6ba6]}
    run: hl.div sp, t#4, ->discard25, ra
    expect: {ra: 0xffffffffffff9bbe}
  - name: pattern 4
    given: {a6: -91, s3: -91, s5: 0x463b, u: [28, 29, 30, 0x9a39f3b0fc239170]}
    run: hl.div u#4, s5, ->s3, a6
    expect: {a6: 0xfffffffffffff58c, s3: 0xfffe8d054e83416c}
  - name: pattern 5
    given: {a0: 0x5f77, a2: 0x28f06ed4efafeefb, s4: -91, x3: -91}
    run: hl.div a2, a0, ->s4, x3
    expect: {s4: 0x6dc87dab2b70, x3: 0x2deb}
  - name: pattern 6
    given: {a3: -91, s7: 0xf5616c10ca151616, x0: -91, u: [28, 0x5aa1]}
    run: hl.div s7, u#2, ->a3, x0
    expect: {a3: 0xffffe200d136a701, x0: 0xffffffffffffb475}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8effa7bbdc0f4f69, a1: 0x69da, a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00310257281e
  - name: bit 5
    run: 0x00310257282e
  - name: bit 6
    run: 0x00310257284e
  - name: bit 7
    run: 0x00310257288e
  - name: bit 8
    run: 0x00310257290e
  - name: bit 9
    run: 0x003102572a0e
  - name: bit 10
    run: 0x003102572c0e
  - name: bit 16
    run: 0x00310256280e
  - name: bit 18
    run: 0x00310253280e
  - name: bit 19
    run: 0x0031025f280e
  - name: bit 21
    run: 0x00310277280e
  - name: bit 41
    run: 0x02310257280e
  - name: bit 42
    run: 0x04310257280e
  - name: bit 43
    run: 0x08310257280e
  - name: bit 44
    run: 0x10310257280e
  - name: bit 45
    run: 0x20310257280e
  - name: bit 46
    run: 0x40310257280e
  - name: bit 47
    run: 0x80310257280e
