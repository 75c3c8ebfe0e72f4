id: PTO-AVS-SCALAR-SW-XOR-DECODE-001
summary: The fixed bits and the fields of SW.XOR
instruction: SW.XOR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: 0x640, s0: 0x65a2d67b865b22f4, memory: {0x640: 6a42f747}}
    run: sw.xor.rl [a4], s0
    expect: {memory: {0x640: 9e60acc1}}
  - name: pattern 2
    given: {s6: 0x4f4, u: [28, 0x40c39505ae1cea11], memory: {0x4f4: b6fe54bf}}
    run: sw.xor.f [s6], u#2
    expect: {memory: {0x4f4: a7144811}}
  - name: pattern 3
    given: {s7: 0xbdc8268b133b4523, t: [24, 0x560], memory: {0x560: 3fbeaefe}}
    run: sw.xor.rl [t#2], s7
    expect: {memory: {0x560: 1cfb95ed}}
  - name: pattern 4
    given: {a4: 0x877c2622d449e9, x2: 0x538, memory: {0x538: 35c368af}}
    run: sw.xor [x2], a4
    expect: {memory: {0x538: dc8abc8d}}
  - name: pattern 5
    given: {ra: 0x8b4, t: [0x712c2f1c82474529], memory: {0x8b4: 307d0072}}
    run: sw.xor.rlf [ra], t#1
    expect: {memory: {0x8b4: 193847f0}}
  - name: pattern 6
    given: {a3: 0x35762e13a5d6f344, s2: 0x810, memory: {0x810: 077bd698}}
    run: sw.xor.f [s2], a3
    expect: {memory: {0x810: 4388003d}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x50c, a1: 0x80e9c0ce3f84039a, memory: {0x50c: 3ff3401a}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x30313003
  - name: bit 5
    run: 0x3031302b
  - name: bit 6
    run: 0x3031304b
  - name: bit 7
    run: 0x3031308b
  - name: bit 8
    run: 0x3031310b
  - name: bit 9
    run: 0x3031320b
  - name: bit 10
    run: 0x3031340b
  - name: bit 11
    run: 0x3031380b
  - name: bit 14
    run: 0x3031700b
  - name: bit 26
    run: 0x3431300b
  - name: bit 31
    run: 0xb031300b
