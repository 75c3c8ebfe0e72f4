id: PTO-AVS-SCALAR-SLLW-DECODE-001
summary: The fixed bits and the fields of SLLW
instruction: SLLW
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0xb6b69d30f53eb690, a3: -91, x0: 0x377fb8f7aa420972}
    run: sllw x0, a1, ->a3
    expect: {a3: 0x9720000}
  - name: pattern 2
    given: {a3: 0xdb5c429052608701, s7: -91, u: [28, 29, 30, 0xa63c09d4e0177aea]}
    run: sllw a3, u#4, ->s7
    expect: {s7: 0xffffffff821c0400}
  - name: pattern 3
    given: {a6: 0x1e62d6b2f68d154d, s0: -91, x2: 0xd561418b0f64875c}
    run: sllw a6, x2, ->s0
    expect: {s0: 0xffffffffd0000000}
  - name: pattern 4
    given: {a6: -91, t: [24, 0xc5c4912b857a0fb2, 26, 0x465c46ed24c43896]}
    run: sllw t#4, t#2, ->a6
    expect: {a6: 0xffffffffe2580000}
  - name: pattern 5
    given: {a2: 0x7f9806d686d301c2, s4: 0xd1c47016174fc895, x1: -91}
    run: sllw s4, a2, ->x1
    expect: {x1: 0x5d3f2254}
  - name: pattern 6
    given: {a6: 0x2efd3b892bdef0d9, s7: 0x626a577e54f2dd12}
    run: sllw s7, a6, ->u
    expect: {u: [0x24000000]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x1bd2f81207790237, a1: 0xfe476f9e073bedaa, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x00317227
  - name: bit 3
    run: 0x0031722d
  - name: bit 6
    run: 0x00317265
  - name: bit 25
    run: 0x02317225
  - name: bit 26
    run: 0x04317225
  - name: bit 27
    run: 0x08317225
  - name: bit 28
    run: 0x10317225
  - name: bit 29
    run: 0x20317225
  - name: bit 30
    run: 0x40317225
  - name: bit 31
    run: 0x80317225
