id: PTO-AVS-SCALAR-SC-B-DECODE-001
summary: "SC.B: encoding"
instruction: SC.B
origin: avs fill, with the model's results
given: {x3: 0x800}
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  given: {x3: 0x540}
  cases:
  - name: the fields of sc.b.aq s7, [s4], ->s6
    given: {s4: 0x554, s6: -91, s7: 0x32b2d957fad9adc6, memory: {0x554: 9e}}
    run: lr.b [x3], ->zero; sc.b.aq s7, [s4], ->s6
    expect: {s6: 0, memory: {0x554: c6}}
  - name: the fields of sc.b.rlf a3, [a1], ->s0
    given: {a1: 0x629, a3: 0xcfd3d994a36f6762, s0: -91, x3: 0x600, memory: {0x629: a8}}
    run: lr.b [x3], ->zero; sc.b.rlf a3, [a1], ->s0
    expect: {s0: 0, memory: {0x629: 62}}
  - name: the fields of sc.b.rl x2, [s6], ->x2
    given: {s6: 0x566, x2: 0xf74446bbdaf38815, memory: {0x566: d2}}
    run: lr.b [x3], ->zero; sc.b.rl x2, [s6], ->x2
    expect: {x2: 0, memory: {0x566: 15}}
  - name: the fields of sc.b.aqrl t#2, [a6], ->s2
    given: {a6: 0x78b, s2: -91, x3: 0x780, t: [24, 0xdd67bd2ce642b61d], memory: {0x78b: c3}}
    run: lr.b [x3], ->zero; sc.b.aqrl t#2, [a6], ->s2
    expect: {s2: 0, memory: {0x78b: 1d}}
  - name: the fields of sc.b.f s2, [u#3], ->s5
    given: {s2: 0x84067e5750ecde78, s5: -91, x3: 0x4c0, u: [28, 29, 0x4d1], memory: {0x4d1: 3e}}
    run: lr.b [x3], ->zero; sc.b.f s2, [u#3], ->s5
    expect: {s5: 0, memory: {0x4d1: 78}}
  - name: the fields of sc.b.aqf ra, [x0], ->s3
    given: {ra: 0x9151f2e8b50e0401, s3: -91, x0: 0x4e1, x3: 0x4c0, memory: {0x4e1: 78}}
    run: lr.b [x3], ->zero; sc.b.aqf ra, [x0], ->s3
    expect: {s3: 0, memory: {0x4e1: 01}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x89aaf7967b52783d, a1: 0x833, a2: -91, memory: {0x833: f9}}
  cases:
  - name: bit 3 inverted
    run: lr.b [x3], ->zero; 0x0a311203
  - name: bit 5 inverted
    run: lr.b [x3], ->zero; 0x0a31122b
  - name: bit 6 inverted
    run: lr.b [x3], ->zero; 0x0a31124b
  - name: bit 13 inverted
    run: lr.b [x3], ->zero; 0x0a31320b
  - name: bit 14 inverted
    run: lr.b [x3], ->zero; 0x0a31520b
  - name: bit 30 inverted
    run: lr.b [x3], ->zero; 0x4a31120b
  - name: bit 31 inverted
    run: lr.b [x3], ->zero; 0x8a31120b
