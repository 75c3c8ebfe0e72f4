id: PTO-AVS-SCALAR-SW-SMIN-DECODE-001
summary: "SW.SMIN: encoding"
instruction: SW.SMIN
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sw.smin.rl [s5], u#3
    given: {s5: 0x8a4, u: [28, 29, 0x79a9495c], memory: {0x8a4: 5636837f}}
    run: sw.smin.rl [s5], u#3
    expect: {memory: {0x8a4: 5c49a979}}
  - name: the fields of sw.smin.f [a1], a5
    given: {a1: 0xad8, a5: 0x4744c3cc, memory: {0xad8: dd11c662}}
    run: sw.smin.f [a1], a5
    expect: {memory: {0xad8: ccc34447}}
  - name: the fields of sw.smin.rlf [t#2], a0
    given: {a0: 0x49af0613, t: [24, 0x848], memory: {0x848: 28176f5e}}
    run: sw.smin.rlf [t#2], a0
    expect: {memory: {0x848: 1306af49}}
  - name: the fields of sw.smin [s4], u#1
    given: {s4: 0x5c8, u: [0x40bfcdae], memory: {0x5c8: bdbb4058}}
    run: sw.smin [s4], u#1
    expect: {memory: {0x5c8: aecdbf40}}
  - name: the fields of sw.smin.rlf [a4], a7
    given: {a4: 0x740, a7: 0x4781e885, memory: {0x740: aaa9b24b}}
    run: sw.smin.rlf [a4], a7
    expect: {memory: {0x740: 85e88147}}
  - name: the fields of sw.smin [u#1], s6
    given: {s6: 0x471e90f8, u: [0x5f0], memory: {0x5f0: e1935453}}
    run: sw.smin [u#1], s6
    expect: {memory: {0x5f0: f8901e47}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x6fc, a1: 0x59ea33c8, memory: {0x6fc: 0f364f7c}}
  cases:
  - name: bit 3 inverted
    run: 0x50313003
  - name: bit 5 inverted
    run: 0x5031302b
  - name: bit 6 inverted
    run: 0x5031304b
  - name: bit 7 inverted
    run: 0x5031308b
  - name: bit 8 inverted
    run: 0x5031310b
  - name: bit 9 inverted
    run: 0x5031320b
  - name: bit 10 inverted
    run: 0x5031340b
  - name: bit 11 inverted
    run: 0x5031380b
  - name: bit 13 inverted
    run: 0x5031100b
  - name: bit 14 inverted
    run: 0x5031700b
  - name: bit 26 inverted
    run: 0x5431300b
  - name: bit 31 inverted
    run: 0xd031300b
