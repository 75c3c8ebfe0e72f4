id: PTO-AVS-SCALAR-LD-UMIN-DECODE-001
summary: "LD.UMIN: encoding"
instruction: LD.UMIN
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of ld.umin.aqrl [t#4], ra, ->s5
    given: {ra: 0x439b845e5a489b01, s5: -91, t: [24, 25, 26, 0x468], memory: {0x468: 549531ac7142e359}}
    run: ld.umin.aqrl [t#4], ra, ->s5
    expect: {s5: 0x59e34271ac319554, memory: {0x468: 019b485a5e849b43}}
  - name: the fields of ld.umin.rlf [a2], s2, ->s7
    given: {a2: 0x8e0, s2: 0x4fad1889155ac19a, s7: -91, memory: {0x8e0: 39bf5b1c9482375a}}
    run: ld.umin.rlf [a2], s2, ->s7
    expect: {s7: 0x5a3782941c5bbf39, memory: {0x8e0: 9ac15a158918ad4f}}
  - name: the fields of ld.umin.rlf [t#3], s6, ->s0
    given: {s0: -91, s6: 0x7505dfa1d84e8028, t: [24, 25, 0x8c8], memory: {0x8c8: e2e3b3039abf5f79}}
    run: ld.umin.rlf [t#3], s6, ->s0
    expect: {s0: 0x795fbf9a03b3e3e2, memory: {0x8c8: 28804ed8a1df0575}}
  - name: the fields of ld.umin.aq [a0], u#3, ->s3
    given: {a0: 0xa50, s3: -91, u: [28, 29, 0x40efed593a85085c], memory: {0xa50: e0a9c3618de7c365}}
    run: ld.umin.aq [a0], u#3, ->s3
    expect: {s3: 0x65c3e78d61c3a9e0, memory: {0xa50: 5c08853a59edef40}}
  - name: the fields of ld.umin.aqf [s2], x0, ->a3
    given: {a3: -91, s2: 0x7e0, x0: 0x404c219717fbb04b, memory: {0x7e0: f1ad5daec1f19a54}}
    run: ld.umin.aqf [s2], x0, ->a3
    expect: {a3: 0x549af1c1ae5dadf1, memory: {0x7e0: 4bb0fb1797214c40}}
  - name: the fields of ld.umin [x1], a1, ->discard29
    given: {a1: 0x476662aea711d3ff, x1: 0x708, memory: {0x708: 6d3cf7fc1dee8e62}}
    run: ld.umin [x1], a1, ->discard29
    expect: {memory: {0x708: ffd311a7ae626647}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x768, a1: 0x520305f0bc81cddb, a2: -91, memory: {0x768: c3d349ac804ca45a}}
  cases:
  - name: bit 3 inverted
    run: 0x7c314203
  - name: bit 4 inverted
    run: 0x7c31421b
  - name: bit 5 inverted
    run: 0x7c31422b
  - name: bit 12 inverted
    run: 0x7c31520b
  - name: bit 13 inverted
    run: 0x7c31620b
  - name: bit 14 inverted
    run: 0x7c31020b
  - name: bit 31 inverted
    run: 0xfc31420b
