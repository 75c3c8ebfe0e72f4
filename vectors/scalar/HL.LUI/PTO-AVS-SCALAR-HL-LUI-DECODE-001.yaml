id: PTO-AVS-SCALAR-HL-LUI-DECODE-001
summary: "HL.LUI: encoding"
instruction: HL.LUI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lui 0x15dac20a, ->x3
    given: {x3: -91}
    run: hl.lui 0x15dac20a, ->x3
    expect: {x3: 0x15dac20a00000000}
  - name: the fields of hl.lui 0xcf9e7e58, ->a0
    given: {a0: -91}
    run: hl.lui 0xcf9e7e58, ->a0
    expect: {a0: 0xcf9e7e5800000000}
  - name: the fields of hl.lui 0xf862f59e, ->s5
    given: {s5: -91}
    run: hl.lui 0xf862f59e, ->s5
    expect: {s5: 0xf862f59e00000000}
  - name: the fields of hl.lui 0xa76821bf, ->discard24
    run: hl.lui 0xa76821bf, ->discard24
    expect: {}
  - name: the fields of hl.lui 0x401bbbe3, ->s2
    given: {s2: -91}
    run: hl.lui 0x401bbbe3, ->s2
    expect: {s2: 0x401bbbe300000000}
  - name: the fields of hl.lui 0xbaa51c60, ->a7
    given: {a7: -91}
    run: hl.lui 0xbaa51c60, ->a7
    expect: {a7: 0xbaa51c6000000000}
  - name: the fields of hl.lui 0x49a5cb15, ->u
    run: hl.lui 0x49a5cb15, ->u
    expect: {u: [0x49a5cb1500000000]}
  - name: the fields of hl.lui 0x365504e5, ->a5
    given: {a5: -91}
    run: hl.lui 0x365504e5, ->a5
    expect: {a5: 0x365504e500000000}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91}
  cases:
  - name: bit 16 inverted
    run: 0x734bd116e5ee
  - name: bit 17 inverted
    run: 0x734bd115e5ee
  - name: bit 18 inverted
    run: 0x734bd113e5ee
  - name: bit 19 inverted
    run: 0x734bd11fe5ee
  - name: bit 21 inverted
    run: 0x734bd137e5ee
  - name: bit 22 inverted
    run: 0x734bd157e5ee
