id: PTO-AVS-SCALAR-HL-DIVUW-DECODE-001
summary: The fixed bits and the fields of HL.DIVUW
instruction: HL.DIVUW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s1: 0xe6f3a538c688e108, x2: -91, t: [24, 25, 0x5cba]}
    run: hl.divuw s1, t#3, ->discard24, x2
    expect: {x2: 0x37f6}
  - name: pattern 2
    given: {sp: -91, s6: -91, s8: 0x58cf, t: [24, 25, 26, 0x57bec31e137dca4]}
    run: hl.divuw t#4, s8, ->s6, sp
    expect: {sp: 0x12b, s6: 0x28937}
  - name: pattern 3
    given: {a4: 0x57e7, ra: -91, s0: -91, x2: 0x22296fc21cdd5806}
    run: hl.divuw x2, a4, ->ra, s0
    expect: {ra: 0x5410, s0: 0xd96}
  - name: pattern 4
    given: {a4: -91, a5: 0xc637131ef31dab00, t: [24, 0x45ed]}
    run: hl.divuw a5, t#2, ->a4, discard24
    expect: {a4: 0x37a0d}
  - name: pattern 5
    given: {sp: 0x55df6673e51a4d94, a2: 0x6a07, x1: -91}
    run: hl.divuw sp, a2, ->x1, t
    expect: {x1: 0x22929, t: [0x3375]}
  - name: pattern 6
    given: {a2: -91, s2: 0x688c, s4: -91, t: [0x22eec7ccd8a767c1]}
    run: hl.divuw t#1, s2, ->s4, a2
    expect: {a2: 0x101d, s4: 0x21283}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x811e6b9a6020b32f, a1: 0x60c4, a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00313257281e
  - name: bit 5
    run: 0x00313257282e
  - name: bit 6
    run: 0x00313257284e
  - name: bit 7
    run: 0x00313257288e
  - name: bit 8
    run: 0x00313257290e
  - name: bit 9
    run: 0x003132572a0e
  - name: bit 10
    run: 0x003132572c0e
  - name: bit 16
    run: 0x00313256280e
  - name: bit 18
    run: 0x00313253280e
  - name: bit 19
    run: 0x0031325f280e
  - name: bit 20
    run: 0x00313247280e
  - name: bit 21
    run: 0x00313277280e
  - name: bit 41
    run: 0x02313257280e
  - name: bit 42
    run: 0x04313257280e
  - name: bit 43
    run: 0x08313257280e
  - name: bit 44
    run: 0x10313257280e
  - name: bit 45
    run: 0x20313257280e
  - name: bit 46
    run: 0x40313257280e
  - name: bit 47
    run: 0x80313257280e
