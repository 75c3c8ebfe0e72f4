id: PTO-AVS-SCALAR-SD-SMAX-DECODE-001
summary: "SD.SMAX: encoding"
instruction: SD.SMAX
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sd.smax.f [a3], s1
    given: {a3: 0x8a0, s1: 0x67bd595ad3ca45c6, memory: {0x8a0: cc3d719f73c37254}}
    run: sd.smax.f [a3], s1
    expect: {memory: {0x8a0: c645cad35a59bd67}}
  - name: the fields of sd.smax [x0], a1
    given: {a1: 0x71f655d67b31a897, x0: 0x4e0, memory: {0x4e0: 0dabe20f85a9f55a}}
    run: sd.smax [x0], a1
    expect: {memory: {0x4e0: 97a8317bd655f671}}
  - name: the fields of sd.smax.rl [u#2], t#1
    given: {t: [0x53d0205822541252], u: [28, 0x790], memory: {0x790: e8a7b14bfed70749}}
    run: sd.smax.rl [u#2], t#1
    expect: {memory: {0x790: 521254225820d053}}
  - name: the fields of sd.smax.rlf [s0], a5
    given: {a5: 0x7d2fbf84cd782617, s0: 0xaa8, memory: {0xaa8: 3cee08c14dbab74e}}
    run: sd.smax.rlf [s0], a5
    expect: {memory: {0xaa8: 172678cd84bf2f7d}}
  - name: the fields of sd.smax.rlf [a0], t#3
    given: {a0: 0x5c0, t: [24, 25, 0x62a41470b279dfbc], memory: {0x5c0: 3d35abb0be6ad65c}}
    run: sd.smax.rlf [a0], t#3
    expect: {memory: {0x5c0: bcdf79b27014a462}}
  - name: the fields of sd.smax [t#3], x1
    given: {x1: 0x6ec9fab04c9cfb35, t: [24, 25, 0x6d8], memory: {0x6d8: 51a615579febbb55}}
    run: sd.smax [t#3], x1
    expect: {memory: {0x6d8: 35fb9c4cb0fac96e}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6b8, a1: 0x6cc21d6a8e342205, memory: {0x6b8: 53e8fef4cdf1154b}}
  cases:
  - name: bit 3 inverted
    run: 0x48315003
  - name: bit 4 inverted
    run: 0x4831501b
  - name: bit 5 inverted
    run: 0x4831502b
  - name: bit 7 inverted
    run: 0x4831508b
  - name: bit 8 inverted
    run: 0x4831510b
  - name: bit 9 inverted
    run: 0x4831520b
  - name: bit 10 inverted
    run: 0x4831540b
  - name: bit 11 inverted
    run: 0x4831580b
  - name: bit 13 inverted
    run: 0x4831700b
  - name: bit 14 inverted
    run: 0x4831100b
  - name: bit 26 inverted
    run: 0x4c31500b
  - name: bit 31 inverted
    run: 0xc831500b
