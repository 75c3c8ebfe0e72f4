id: PTO-AVS-SCALAR-SRAW-DECODE-001
summary: "SRAW: encoding"
instruction: SRAW
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sraw s8, u#2, ->a6
    given: {a6: -91, s8: 0x7cc53035f2315caf, u: [28, 0xf9e731f5a97987d5]}
    run: sraw s8, u#2, ->a6
    expect: {a6: -111}
  - name: the fields of sraw t#1, a0, ->a7
    given: {a0: 0x9bfd58fdc1b7f1a8, a7: -91, t: [0x9d23ab51b53189ed]}
    run: sraw t#1, a0, ->a7
    expect: {a7: 0xffffffffffb53189}
  - name: the fields of sraw t#4, sp, ->x3
    given: {sp: 0xa62b17e084a0fff0, x3: -91, t: [24, 25, 26, 0xacfee81d224c73cf]}
    run: sraw t#4, sp, ->x3
    expect: {x3: 0x224c}
  - name: the fields of sraw s2, s1, ->x0
    given: {s1: 0x683d01295d3f8232, s2: 0x1df7d84189e522eb, x0: -91}
    run: sraw s2, s1, ->x0
    expect: {x0: 0xffffffffffffe279}
  - name: the fields of sraw a2, t#4, ->a4
    given: {a2: 0xf152e34f8db8cffa, a4: -91, t: [24, 25, 26, 0xe476442cb97dba50]}
    run: sraw a2, t#4, ->a4
    expect: {a4: 0xffffffffffff8db8}
  - name: the fields of sraw a4, x2, ->discard27
    given: {a4: 0xea99270a43c768dc, x2: 0xf085a89e0b37df13}
    run: sraw a4, x2, ->discard27
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xb7bc5c339f2e73ed, a1: 0x10f5f4e77e090c7d, a2: -91}
  cases:
  - name: bit 3 inverted
    run: 0x0031622d
  - name: bit 6 inverted
    run: 0x00316265
  - name: bit 25 inverted
    run: 0x02316225
  - name: bit 26 inverted
    run: 0x04316225
  - name: bit 27 inverted
    run: 0x08316225
  - name: bit 28 inverted
    run: 0x10316225
  - name: bit 29 inverted
    run: 0x20316225
  - name: bit 30 inverted
    run: 0x40316225
  - name: bit 31 inverted
    run: 0x80316225
