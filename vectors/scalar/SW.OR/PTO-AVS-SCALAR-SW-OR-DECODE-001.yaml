id: PTO-AVS-SCALAR-SW-OR-DECODE-001
summary: "SW.OR: encoding"
instruction: SW.OR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sw.or.f [u#2], ra
    given: {ra: 0x348746c32de64ca6, u: [28, 0xae4], memory: {0xae4: f3722086}}
    run: sw.or.f [u#2], ra
    expect: {memory: {0xae4: f77ee6af}}
  - name: the fields of sw.or [s7], u#3
    given: {s7: 0x78c, u: [28, 29, 0x58f9602ece43193e], memory: {0x78c: 2f1e0cd1}}
    run: sw.or [s7], u#3
    expect: {memory: {0x78c: 3f1f4fdf}}
  - name: the fields of sw.or.rlf [a2], x3
    given: {a2: 0xa00, x3: 0x4ab2b9026109d936, memory: {0xa00: 3238027c}}
    run: sw.or.rlf [a2], x3
    expect: {memory: {0xa00: 36f90b7d}}
  - name: the fields of sw.or.rl [a5], s1
    given: {a5: 0x938, s1: 0xe1686e01626d318e, memory: {0x938: 565d0e9e}}
    run: sw.or.rl [a5], s1
    expect: {memory: {0x938: de7d6ffe}}
  - name: the fields of sw.or.rl [t#1], s6
    given: {s6: 0xe6a9a2ec2a9ebfb8, t: [0x740], memory: {0x740: 623407f9}}
    run: sw.or.rl [t#1], s6
    expect: {memory: {0x740: fabf9ffb}}
  - name: the fields of sw.or.f [s0], sp
    given: {sp: 0xf12e0e625cb6eac0, s0: 0x77c, memory: {0x77c: 4dfdf178}}
    run: sw.or.f [s0], sp
    expect: {memory: {0x77c: cdfff77c}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x71c, a1: 0xd8f2530e61309537, memory: {0x71c: 0cbcf5f5}}
  cases:
  - name: bit 3 inverted
    run: 0x22313003
  - name: bit 5 inverted
    run: 0x2231302b
  - name: bit 6 inverted
    run: 0x2231304b
  - name: bit 7 inverted
    run: 0x2231308b
  - name: bit 8 inverted
    run: 0x2231310b
  - name: bit 9 inverted
    run: 0x2231320b
  - name: bit 10 inverted
    run: 0x2231340b
  - name: bit 11 inverted
    run: 0x2231380b
  - name: bit 14 inverted
    run: 0x2231700b
  - name: bit 26 inverted
    run: 0x2631300b
  - name: bit 31 inverted
    run: 0xa231300b
