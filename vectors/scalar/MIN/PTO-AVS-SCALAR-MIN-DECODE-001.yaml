id: PTO-AVS-SCALAR-MIN-DECODE-001
summary: "MIN: encoding"
instruction: MIN
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of min x1, ra, ->u
    given: {ra: 0x4292cb7aa3a2e494, x1: 0x477ff0e80b543dda}
    run: min x1, ra, ->u
    expect: {u: [0x4292cb7aa3a2e494]}
  - name: the fields of min s0, x1, ->s7
    given: {s0: 0x5bc238583a4ce1a6, s7: -91, x1: 0x2b7a668f70e3ccf5}
    run: min s0, x1, ->s7
    expect: {s7: 0x2b7a668f70e3ccf5}
  - name: the fields of min s1, x2, ->x1
    given: {s1: 0x814e0778c55980ed, x1: -91, x2: 0xfd1e55b9f404d177}
    run: min s1, x2, ->x1
    expect: {x1: 0x814e0778c55980ed}
  - name: the fields of min a3, t#2, ->a7
    given: {a3: 0xd6e5acd45dafc06c, a7: -91, t: [24, 0x6beabc79227509bb]}
    run: min a3, t#2, ->a7
    expect: {a7: 0xd6e5acd45dafc06c}
  - name: the fields of min t#3, a7, ->a3
    given: {a3: -91, a7: 0x4311b225653a10d9, t: [24, 25, 0x66cc37df2e37b30f]}
    run: min t#3, a7, ->a3
    expect: {a3: 0x4311b225653a10d9}
  - name: the fields of min s7, a4, ->ra
    given: {a4: 0x2f21086a506539cb, ra: -91, s7: 0x46799fde5358282c}
    run: min s7, a4, ->ra
    expect: {ra: 0x2f21086a506539cb}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2edf78cd863ab97e, a1: 0x20ddbcd079777fb2, a2: -91}
  cases:
  - name: bit 3 inverted
    run: 0x00315253
  - name: bit 5 inverted
    run: 0x0031527b
  - name: bit 6 inverted
    run: 0x0031521b
  - name: bit 25 inverted
    run: 0x0231525b
  - name: bit 26 inverted
    run: 0x0431525b
  - name: bit 28 inverted
    run: 0x1031525b
  - name: bit 29 inverted
    run: 0x2031525b
  - name: bit 30 inverted
    run: 0x4031525b
  - name: bit 31 inverted
    run: 0x8031525b
