id: PTO-AVS-SCALAR-SW-XOR-DECODE-001
summary: "SW.XOR: encoding"
instruction: SW.XOR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sw.xor.rl [t#4], a3
    given: {a3: 0x8455e808e9f3faea, t: [24, 25, 26, 0x74c], memory: {0x74c: 0a86ac1c}}
    run: sw.xor.rl [t#4], a3
    expect: {memory: {0x74c: e07c5ff5}}
  - name: the fields of sw.xor.rlf [sp], t#3
    given: {sp: 0x588, t: [24, 25, 0xc4c5cfa46b1e32ec], memory: {0x588: ab022599}}
    run: sw.xor.rlf [sp], t#3
    expect: {memory: {0x588: 47303bf2}}
  - name: the fields of sw.xor [a0], u#1
    given: {a0: 0x9e8, u: [0xb3576a6f8c0d148c], memory: {0x9e8: 758d89fa}}
    run: sw.xor [a0], u#1
    expect: {memory: {0x9e8: f9998476}}
  - name: the fields of sw.xor.f [s1], s4
    given: {s1: 0x5f4, s4: 0x242a96e5b821bca0, memory: {0x5f4: 23ddb13c}}
    run: sw.xor.f [s1], s4
    expect: {memory: {0x5f4: 83619084}}
  - name: the fields of sw.xor.f [x1], sp
    given: {sp: 0x20a447617979043f, x1: 0x978, memory: {0x978: 0b7ddbe8}}
    run: sw.xor.f [x1], sp
    expect: {memory: {0x978: 3479a291}}
  - name: the fields of sw.xor.rl [u#3], s7
    given: {s7: 0xb0d0d3378a16e224, u: [28, 29, 0x91c], memory: {0x91c: 2f9aa576}}
    run: sw.xor.rl [u#3], s7
    expect: {memory: {0x91c: 0b78b3fc}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x818, a1: 0x527d8e8ce528c8d7, memory: {0x818: 547b59c6}}
  cases:
  - name: bit 3 inverted
    run: 0x38313003
  - name: bit 5 inverted
    run: 0x3831302b
  - name: bit 6 inverted
    run: 0x3831304b
  - name: bit 7 inverted
    run: 0x3831308b
  - name: bit 8 inverted
    run: 0x3831310b
  - name: bit 9 inverted
    run: 0x3831320b
  - name: bit 10 inverted
    run: 0x3831340b
  - name: bit 11 inverted
    run: 0x3831380b
  - name: bit 14 inverted
    run: 0x3831700b
  - name: bit 26 inverted
    run: 0x3c31300b
  - name: bit 31 inverted
    run: 0xb831300b
