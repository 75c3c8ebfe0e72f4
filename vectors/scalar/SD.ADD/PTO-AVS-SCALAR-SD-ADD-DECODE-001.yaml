id: PTO-AVS-SCALAR-SD-ADD-DECODE-001
summary: "SD.ADD: encoding"
instruction: SD.ADD
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sd.add.rlf [s5], t#1
    given: {s5: 0x978, t: [0x3bc9168af171c9fb], memory: {0x978: 1586ba332b83a264}}
    run: sd.add.rlf [s5], t#1
    expect: {memory: {0x978: 10502c25b6996ba0}}
  - name: the fields of sd.add [s4], s8
    given: {s4: 0x8f0, s8: 0x7d408ddbc1511b54, memory: {0x8f0: c8fbc58e1d9aea6b}}
    run: sd.add [s4], s8
    expect: {memory: {0x8f0: 1c171750f9272be9}}
  - name: the fields of sd.add.f [t#3], u#2
    given: {t: [24, 25, 0x890], u: [28, 0xf161beb9d7838064], memory: {0x890: 6f0fdb4b3463caa3}}
    run: sd.add.f [t#3], u#2
    expect: {memory: {0x890: d38f5e23ee212c95}}
  - name: the fields of sd.add [a4], s3
    given: {a4: 0x728, s3: 0x2d4dddb1277b5ffb, memory: {0x728: 93f2fe2b98ec54a0}}
    run: sd.add [a4], s3
    expect: {memory: {0x728: 8e527a5349caa2cd}}
  - name: the fields of sd.add.rlf [sp], a1
    given: {sp: 0x730, a1: 0xb211e100db02e3ea, memory: {0x730: b9ee16227440875b}}
    run: sd.add.rlf [sp], a1
    expect: {memory: {0x730: a3d219fd7421990d}}
  - name: the fields of sd.add.rl [u#2], a2
    given: {a2: 0x3cb6f36446229544, u: [28, 0xa80], memory: {0xa80: e777f1096aa2edfe}}
    run: sd.add.rl [u#2], a2
    expect: {memory: {0xa80: 2b0d1450ce95a43b}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x450, a1: 0x4437cdafd73132db, memory: {0x450: 29d3d6f216fe9b4c}}
  cases:
  - name: bit 3 inverted
    run: 0x08315003
  - name: bit 4 inverted
    run: 0x0831501b
  - name: bit 5 inverted
    run: 0x0831502b
  - name: bit 7 inverted
    run: 0x0831508b
  - name: bit 8 inverted
    run: 0x0831510b
  - name: bit 9 inverted
    run: 0x0831520b
  - name: bit 10 inverted
    run: 0x0831540b
  - name: bit 11 inverted
    run: 0x0831580b
  - name: bit 13 inverted
    run: 0x0831700b
  - name: bit 26 inverted
    run: 0x0c31500b
  - name: bit 31 inverted
    run: 0x8831500b
