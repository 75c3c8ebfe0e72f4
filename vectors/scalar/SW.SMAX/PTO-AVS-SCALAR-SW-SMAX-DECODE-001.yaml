id: PTO-AVS-SCALAR-SW-SMAX-DECODE-001
summary: "SW.SMAX: encoding"
instruction: SW.SMAX
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sw.smax.f [s3], ra
    given: {ra: 0x74c80a32, s3: 0x6ac, memory: {0x6ac: 16b9cd72}}
    run: sw.smax.f [s3], ra
    expect: {memory: {0x6ac: 320ac874}}
  - name: the fields of sw.smax.f [x3], s5
    given: {s5: 0x7985d678, x3: 0xa68, memory: {0xa68: 7ae0f775}}
    run: sw.smax.f [x3], s5
    expect: {memory: {0xa68: 78d68579}}
  - name: the fields of sw.smax.rl [t#4], x1
    given: {x1: 0x4b48331c, t: [24, 25, 26, 0x97c], memory: {0x97c: 1bb55c41}}
    run: sw.smax.rl [t#4], x1
    expect: {memory: {0x97c: 1c33484b}}
  - name: the fields of sw.smax [a3], a5
    given: {a3: 0x584, a5: 0x4bbc51a9, memory: {0x584: 6a2a0344}}
    run: sw.smax [a3], a5
    expect: {memory: {0x584: a951bc4b}}
  - name: the fields of sw.smax.rl [s5], s3
    given: {s3: 0x49d9657d, s5: 0x64c, memory: {0x64c: afb3ae45}}
    run: sw.smax.rl [s5], s3
    expect: {memory: {0x64c: 7d65d949}}
  - name: the fields of sw.smax.rlf [a6], t#2
    given: {a6: 0x6b4, t: [24, 0x72924039], memory: {0x6b4: a81a2e5c}}
    run: sw.smax.rlf [a6], t#2
    expect: {memory: {0x6b4: 39409272}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x68c, a1: 0x6f0b8f76, memory: {0x68c: 19ea9964}}
  cases:
  - name: bit 3 inverted
    run: 0x48313003
  - name: bit 5 inverted
    run: 0x4831302b
  - name: bit 6 inverted
    run: 0x4831304b
  - name: bit 7 inverted
    run: 0x4831308b
  - name: bit 8 inverted
    run: 0x4831310b
  - name: bit 9 inverted
    run: 0x4831320b
  - name: bit 10 inverted
    run: 0x4831340b
  - name: bit 11 inverted
    run: 0x4831380b
  - name: bit 13 inverted
    run: 0x4831100b
  - name: bit 14 inverted
    run: 0x4831700b
  - name: bit 26 inverted
    run: 0x4c31300b
  - name: bit 31 inverted
    run: 0xc831300b
