id: PTO-AVS-SCALAR-SD-UMIN-DECODE-001
summary: "SD.UMIN: encoding"
instruction: SD.UMIN
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sd.umin.rlf [a7], x2
    given: {a7: 0x788, x2: 0x5cdfb4f84f1be7c4, memory: {0x788: 4d8b1b8a31d73274}}
    run: sd.umin.rlf [a7], x2
    expect: {memory: {0x788: c4e71b4ff8b4df5c}}
  - name: the fields of sd.umin.rl [s5], t#4
    given: {s5: 0x8d8, t: [24, 25, 26, 0x5ed0a24bd0080f8d], memory: {0x8d8: 1f33346b574ce27c}}
    run: sd.umin.rl [s5], t#4
    expect: {memory: {0x8d8: 8d0f08d04ba2d05e}}
  - name: the fields of sd.umin.rlf [s3], sp
    given: {sp: 0x4ee005e0c4d2f9a6, s3: 0x6a0, memory: {0x6a0: 01e8c883685cbd65}}
    run: sd.umin.rlf [s3], sp
    expect: {memory: {0x6a0: a6f9d2c4e005e04e}}
  - name: the fields of sd.umin [t#4], u#1
    given: {t: [24, 25, 26, 0x8c0], u: [0x681a6c7e40f0327f], memory: {0x8c0: bf199e68ee7e9a70}}
    run: sd.umin [t#4], u#1
    expect: {memory: {0x8c0: 7f32f0407e6c1a68}}
  - name: the fields of sd.umin [a5], s0
    given: {a5: 0x7d0, s0: 0x4c14e5f7b43bd032, memory: {0x7d0: 6f44f817fa994575}}
    run: sd.umin [a5], s0
    expect: {memory: {0x7d0: 32d03bb4f7e5144c}}
  - name: the fields of sd.umin.f [x0], a2
    given: {a2: 0x48af666f58abdb87, x0: 0x590, memory: {0x590: 2f5853561524c861}}
    run: sd.umin.f [x0], a2
    expect: {memory: {0x590: 87dbab586f66af48}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x968, a1: 0x71ba5e6ccd5a2a0e, memory: {0x968: 493f15674ed45a7f}}
  cases:
  - name: bit 3 inverted
    run: 0x72315003
  - name: bit 4 inverted
    run: 0x7231501b
  - name: bit 5 inverted
    run: 0x7231502b
  - name: bit 7 inverted
    run: 0x7231508b
  - name: bit 8 inverted
    run: 0x7231510b
  - name: bit 9 inverted
    run: 0x7231520b
  - name: bit 10 inverted
    run: 0x7231540b
  - name: bit 11 inverted
    run: 0x7231580b
  - name: bit 13 inverted
    run: 0x7231700b
  - name: bit 14 inverted
    run: 0x7231100b
  - name: bit 26 inverted
    run: 0x7631500b
  - name: bit 31 inverted
    run: 0xf231500b
