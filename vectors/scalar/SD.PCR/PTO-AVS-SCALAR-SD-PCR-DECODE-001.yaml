id: PTO-AVS-SCALAR-SD-PCR-DECODE-001
summary: "SD.PCR: encoding"
instruction: SD.PCR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sd.pcr a3, [-0xbc40]
    given: {tpc: 0x2f878, a3: 0xb58501611670cd70, memory: {0x778: f329130d029eee17}}
    run: sd.pcr a3, [-0xbc40]
    expect: {memory: {0x778: 70cd7016610185b5}}
  - name: the fields of sd.pcr x2, [-0x771e]
    given: {tpc: 0x1e4d8, x2: 0x951776542b25a8b0, memory: {0x860: 97b8faafde494cee}}
    run: sd.pcr x2, [-0x771e]
    expect: {memory: {0x860: b0a8252b54761795}}
  - name: the fields of sd.pcr t#1, [-0x2feb]
    given: {tpc: 0xc404, t: [0xfd50af235d71c4e7], memory: {0x458: 5dbd6bf4c6bef9ee}}
    run: sd.pcr t#1, [-0x2feb]
    expect: {memory: {0x458: e7c4715d23af50fd}}
  - name: the fields of sd.pcr sp, [0xa34f]
    given: {tpc: 0xfffffffffffd7c84, sp: 0x17837f45c9574bff, memory: {0x9c0: 9d230eec84cb66c2}}
    run: sd.pcr sp, [0xa34f]
    expect: {memory: {0x9c0: ff4b57c9457f8317}}
  - name: the fields of sd.pcr ra, [0x16a9]
    given: {tpc: 0xffffffffffffafdc, ra: 0xd617e42cac355c83, memory: {0xa80: a5509f8dd26a28c8}}
    run: sd.pcr ra, [0x16a9]
    expect: {memory: {0xa80: 835c35ac2ce417d6}}
  - name: the fields of sd.pcr ra, [0x2d12]
    given: {tpc: 0xffffffffffff52d0, ra: 0x611a22160ca82205, memory: {0x718: e9fa908ff4c619e7}}
    run: sd.pcr ra, [0x2d12]
    expect: {memory: {0x718: 0522a80c16221a61}}
  - name: the fields of sd.pcr x1, [0x7c3c]
    given: {tpc: 0xfffffffffffe1800, x1: 0xc4234fb0a3f111e8, memory: {0x8f0: 6bab80398dbed07b}}
    run: sd.pcr x1, [0x7c3c]
    expect: {memory: {0x8f0: e811f1a3b04f23c4}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x184b15ac2b49806, memory: {0x5b8: 693c4d60299a5422}}
  cases:
  - name: bit 1 inverted
    run: 0x12e1306b
  - name: bit 2 inverted
    run: 0x12e1306d
  - name: bit 3 inverted
    run: 0x12e13061
  - name: bit 4 inverted
    run: 0x12e13079
  - name: bit 14 inverted
    run: 0x12e17069
