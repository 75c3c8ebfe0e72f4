id: PTO-AVS-SCALAR-SW-U-DECODE-001
summary: "SW.U: encoding"
instruction: SW.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sw.u a0, [x2, s4.sw]
    given: {a0: 0x4ed79488c6a4d003, s4: -3, x2: 0x593, memory: {0x590: e95db539}}
    run: sw.u a0, [x2, s4.sw]
    expect: {memory: {0x590: 03d0a4c6}}
  - name: the fields of sw.u s4, [s2, a6]
    given: {a6: -15, s2: 0x74b, s4: 0xd39970e3116cdb20, memory: {0x73c: d37644d3}}
    run: sw.u s4, [s2, a6]
    expect: {memory: {0x73c: 20db6c11}}
  - name: the fields of sw.u x2, [a1, sp.neg]
    given: {sp: 5, a1: 0xa69, x2: 0x9ec8db573bee0b05, memory: {0xa64: bf37fcec}}
    run: sw.u x2, [a1, sp.neg]
    expect: {memory: {0xa64: 050bee3b}}
  - name: the fields of sw.u t#2, [a3, x2.neg]
    given: {a3: 0x81b, x2: -9, t: [24, 0x4e539464703c14ce], memory: {0x824: 71e6fbec}}
    run: sw.u t#2, [a3, x2.neg]
    expect: {memory: {0x824: ce143c70}}
  - name: the fields of sw.u u#1, [t#1, t#4]
    given: {t: [0x76c, 25, 26, -4], u: [0xe6bb383aef1b212d], memory: {0x768: 3317ae1d}}
    run: sw.u u#1, [t#1, t#4]
    expect: {memory: {0x768: 2d211bef}}
  - name: the fields of sw.u sp, [t#3, x0.uw]
    given: {sp: 0x157ecf800406fbaf, x0: -10, t: [24, 25, 0xffffffff000007ea], memory: {0x7e0: f1859c63}}
    run: sw.u sp, [t#3, x0.uw]
    expect: {memory: {0x7e0: affb0604}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xfcca2172b78c319d, a1: 0x676, a2: 2, memory: {0x678: 49f70880}}
  cases:
  - name: bit 2 inverted
    run: 0x1041e04d
  - name: bit 3 inverted
    run: 0x1041e041
  - name: bit 5 inverted
    run: 0x1041e069
  - name: bit 7 inverted
    run: 0x1041e0c9
  - name: bit 8 inverted
    run: 0x1041e149
  - name: bit 9 inverted
    run: 0x1041e249
  - name: bit 10 inverted
    run: 0x1041e449
  - name: bit 11 inverted
    run: 0x1041e849
  - name: bit 13 inverted
    run: 0x1041c049
