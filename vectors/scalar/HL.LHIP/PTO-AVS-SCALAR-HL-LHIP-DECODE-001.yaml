id: PTO-AVS-SCALAR-HL-LHIP-DECODE-001
summary: "HL.LHIP: encoding"
instruction: HL.LHIP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhip [a6, 0x6fcf], ->sp, s5
    given: {sp: -91, a6: 0xffffffffffff2554, s5: -91, memory: {0x4f2: 8919f150}}
    run: hl.lhip [a6, 0x6fcf], ->sp, s5
    expect: {sp: 0x1989, s5: 0x50f1}
  - name: the fields of hl.lhip [x2, 0x9648], ->discard25, sp
    given: {sp: -91, x2: 0xfffffffffffedc46, memory: {0x8d6: 99d82f38}}
    run: hl.lhip [x2, 0x9648], ->discard25, sp
    expect: {sp: 0x382f}
  - name: the fields of hl.lhip [s0, 0x112e], ->s5, s4
    given: {s0: 0xffffffffffffe3be, s4: -91, s5: -91, memory: {0x61a: 4f681bea}}
    run: hl.lhip [s0, 0x112e], ->s5, s4
    expect: {s4: 0xffffffffffffea1b, s5: 0x684f}
  - name: the fields of hl.lhip [s6, -0xa7cc], ->s2, s5
    given: {s2: -91, s5: -91, s6: 0x15538, memory: {0x5a0: e743b39b}}
    run: hl.lhip [s6, -0xa7cc], ->s2, s5
    expect: {s2: 0x43e7, s5: 0xffffffffffff9bb3}
  - name: the fields of hl.lhip [s5, -0x735d], ->a4, s2
    given: {a4: -91, s2: -91, s5: 0xf084, memory: {0x9ca: b79153ee}}
    run: hl.lhip [s5, -0x735d], ->a4, s2
    expect: {a4: 0xffffffffffff91b7, s2: 0xffffffffffffee53}
  - name: the fields of hl.lhip [s4, 0x6290], ->s3, a4
    given: {a4: -91, s3: -91, s4: 0xffffffffffff45ae, memory: {0xace: 59cc756c}}
    run: hl.lhip [s4, 0x6290], ->s3, a4
    expect: {a4: 0x6c75, s3: 0xffffffffffffcc59}
  - name: the fields of hl.lhip [a2, -0x5eaf], ->s7, discard26
    given: {a2: 0xc7f8, s7: -91, memory: {0xa9a: 4d30a58a}}
    run: hl.lhip [a2, -0x5eaf], ->s7, discard26
    expect: {s7: 0x304d}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xabe, a1: -91, a2: -91, memory: {0xaaa: d714ed55}}
  cases:
  - name: bit 16 inverted
    run: 0xff61119827de
  - name: bit 17 inverted
    run: 0xff61119b27de
  - name: bit 19 inverted
    run: 0xff61119127de
  - name: bit 20 inverted
    run: 0xff61118927de
