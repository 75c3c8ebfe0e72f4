id: PTO-AVS-SCALAR-HL-LHI-DECODE-001
summary: "HL.LHI: encoding"
instruction: HL.LHI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lhi [a3, 0x8e642], ->a5
    given: {a3: 0xffffffffffee3b18, a5: -91, memory: {0x79c: b91e}}
    run: hl.lhi [a3, 0x8e642], ->a5
    expect: {a5: 0x1eb9}
  - name: the fields of hl.lhi [x2, -0x1dd35c], ->ra
    given: {ra: -91, x2: 0x3bab0c, memory: {0x454: 1195}}
    run: hl.lhi [x2, -0x1dd35c], ->ra
    expect: {ra: 0xffffffffffff9511}
  - name: the fields of hl.lhi [s5, -0x12dce5], ->a7
    given: {a7: -91, s5: 0x25c08c, memory: {0x6c2: 2547}}
    run: hl.lhi [s5, -0x12dce5], ->a7
    expect: {a7: 0x4725}
  - name: the fields of hl.lhi [s3, -0xebc8c], ->s5
    given: {s3: 0x1d7e56, s5: -91, memory: {0x53e: ebdb}}
    run: hl.lhi [s3, -0xebc8c], ->s5
    expect: {s5: 0xffffffffffffdbeb}
  - name: the fields of hl.lhi [s0, 0x131849], ->a5
    given: {a5: -91, s0: 0xffffffffffd9d810, memory: {0x8a2: 93b8}}
    run: hl.lhi [s0, 0x131849], ->a5
    expect: {a5: 0xffffffffffffb893}
  - name: the fields of hl.lhi [sp, 0x1e9185], ->discard24
    given: {sp: 0xffffffffffc2e504, memory: {0x80e: fb71}}
    run: hl.lhi [sp, 0x1e9185], ->discard24
    expect: {}
  - name: the fields of hl.lhi [t#1, 0x4dcba], ->x0
    given: {x0: -91, t: [0xfffffffffff64adc], memory: {0x450: cb44}}
    run: hl.lhi [t#1, 0x4dcba], ->x0
    expect: {x0: 0x44cb}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x718, a1: -91, memory: {0x708: c5e8}}
  cases:
  - name: bit 16 inverted
    run: 0xff811198ffce
  - name: bit 17 inverted
    run: 0xff81119bffce
  - name: bit 19 inverted
    run: 0xff811191ffce
  - name: bit 20 inverted
    run: 0xff811189ffce
