id: PTO-AVS-SCALAR-REMUW-DECODE-001
summary: The fixed bits and the fields of REMUW
instruction: REMUW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a2: 0x6dc8, s2: 0xd0eef5c5820a395a}
    run: remuw s2, a2, ->u
    expect: {u: [0x58b2]}
  - name: pattern 2
    given: {a3: 0x93c1371b00e9aa2f, s0: -91, t: [24, 25, 26, 0x73bb]}
    run: remuw a3, t#4, ->s0
    expect: {s0: 0x6543}
  - name: pattern 3
    given: {sp: 0x7b5f, a3: -91, s3: 0x3d3cb8051e56b09c}
    run: remuw s3, sp, ->a3
    expect: {a3: 0x1810}
  - name: pattern 4
    given: {ra: 0x5d04, s7: 0x367249a7aba97265, x3: -91}
    run: remuw s7, ra, ->x3
    expect: {x3: 0x4999}
  - name: pattern 5
    given: {s5: -91, t: [24, 25, 26, 0x6ba11043ddb977ea], u: [28, 0x6048]}
    run: remuw t#4, u#2, ->s5
    expect: {s5: 0x4962}
  - name: pattern 6
    given: {a6: -91, s5: 0x8b5484c94c840d85, x2: 0x41ed}
    run: remuw s5, x2, ->a6
    expect: {a6: 0x1cd2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xeadeb522855802ee, a1: 0x747e, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x00317253
  - name: bit 5
    run: 0x00317277
  - name: bit 25
    run: 0x02317257
  - name: bit 26
    run: 0x04317257
  - name: bit 27
    run: 0x08317257
  - name: bit 28
    run: 0x10317257
  - name: bit 29
    run: 0x20317257
  - name: bit 30
    run: 0x40317257
  - name: bit 31
    run: 0x80317257
