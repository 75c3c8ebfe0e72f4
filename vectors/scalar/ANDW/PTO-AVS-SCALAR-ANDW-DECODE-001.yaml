id: PTO-AVS-SCALAR-ANDW-DECODE-001
summary: The fixed bits and the fields of ANDW
instruction: ANDW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: 0xd0bcfdd19306f743, a5: -91, t: [24, 0x9b53d60c6e3a8ff6]}
    run: andw t#2, a3.sw<<13, ->a5
    expect: {a5: 0x4e280000}
  - name: pattern 2
    given: {a7: 0xbcb693d431c3083f, t: [24, 25, 0x36b58bcb42d5fbbc]}
    run: andw a7, t#3.sw<<11, ->zero
    expect: {}
  - name: pattern 3
    given: {ra: 0x8ca995dc032cc6de, s1: -91, x0: 0x55628ca8f10fd34}
    run: andw ra, x0.not<<6, ->s1
    expect: {s1: 0x30082c0}
  - name: pattern 4
    given: {a1: 0x4dc82deeba6f32d4, a6: -91, x3: 0xf08edc94d5b4d450}
    run: andw x3, a1<<16, ->a6
    expect: {a6: 0x10940000}
  - name: pattern 5
    given: {a6: 0x433157f889cd2c60, x0: 0x31cd11cac4ef242c}
    run: andw x0, a6.uw<<1, ->t
    expect: {t: [0x8a0000]}
  - name: pattern 6
    given: {a0: 0xd5a70d3fd2d066, a2: 0xdd16fca15a670b23, s6: -91}
    run: andw a2, a0.not<<22, ->s6
    expect: {s6: 0x42400000}
  - name: pattern 7
    given: {a0: 0x9e7309317463aa5d, s7: -91, u: [28, 0x948a96f469e3f459]}
    run: andw a0, u#2.uw<<24, ->s7
    expect: {s7: 0x50000000}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc5af3f3ace606d60, a1: 0xd3c7ffc325d1dbdf, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x34312227
  - name: bit 3
    run: 0x3431222d
  - name: bit 6
    run: 0x34312265
  - name: bit 14
    run: 0x34316225
