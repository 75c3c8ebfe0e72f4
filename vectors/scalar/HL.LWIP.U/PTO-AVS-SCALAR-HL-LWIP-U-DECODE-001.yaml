id: PTO-AVS-SCALAR-HL-LWIP-U-DECODE-001
summary: "HL.LWIP.U: encoding"
instruction: HL.LWIP.U
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwip.u [a0, 0x948a], ->s2, a5
    given: {a0: 0xffffffffffff735e, a5: -91, s2: -91, memory: {0x7e8: ed6e6f6f0f88ae29}}
    run: hl.lwip.u [a0, 0x948a], ->s2, a5
    expect: {a5: 0x29ae880f, s2: 0x6f6f6eed}
  - name: the fields of hl.lwip.u [a0, 0xb731], ->s7, discard24
    given: {a0: 0xffffffffffff4dfb, s7: -91, memory: {0x52c: d36254a4c99c7f49}}
    run: hl.lwip.u [a0, 0xb731], ->s7, discard24
    expect: {s7: 0xffffffffa45462d3}
  - name: the fields of hl.lwip.u [a3, 0x4676], ->a6, s7
    given: {a3: 0xffffffffffffbf4e, a6: -91, s7: -91, memory: {0x5c4: c7f557c2691b23a3}}
    run: hl.lwip.u [a3, 0x4676], ->a6, s7
    expect: {a6: 0xffffffffc257f5c7, s7: 0xffffffffa3231b69}
  - name: the fields of hl.lwip.u [u#1, 0x2865], ->x1, a1
    given: {a1: -91, x1: -91, u: [0xffffffffffffde0b], memory: {0x670: 0d9f8613ff927179}}
    run: hl.lwip.u [u#1, 0x2865], ->x1, a1
    expect: {a1: 0x797192ff, x1: 0x13869f0d}
  - name: the fields of hl.lwip.u [s0, -0xf4f3], ->s3, a2
    given: {a2: -91, s0: 0xfcc7, s3: -91, memory: {0x7d4: 6748da20ff59604d}}
    run: hl.lwip.u [s0, -0xf4f3], ->s3, a2
    expect: {a2: 0x4d6059ff, s3: 0x20da4867}
  - name: the fields of hl.lwip.u [x0, -0x1668], ->sp, a6
    given: {sp: -91, a6: -91, x0: 0x1fcc, memory: {0x964: d5e853cd99f3b432}}
    run: hl.lwip.u [x0, -0x1668], ->sp, a6
    expect: {sp: 0xffffffffcd53e8d5, a6: 0x32b4f399}
  - name: the fields of hl.lwip.u [t#2, -0xaf3e], ->s7, discard29
    given: {s7: -91, t: [24, 0xb676], memory: {0x738: 6b10d875f3f5dbc9}}
    run: hl.lwip.u [t#2, -0xaf3e], ->s7, discard29
    expect: {s7: 0x75d8106b}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xafd, a1: -91, a2: -91, memory: {0xaf0: 87f1be039b3996bf}}
  cases:
  - name: bit 16 inverted
    run: 0xff3121a827de
  - name: bit 17 inverted
    run: 0xff3121ab27de
  - name: bit 18 inverted
    run: 0xff3121ad27de
  - name: bit 19 inverted
    run: 0xff3121a127de
  - name: bit 21 inverted
    run: 0xff31218927de
  - name: bit 29 inverted
    run: 0xff3101a927de
