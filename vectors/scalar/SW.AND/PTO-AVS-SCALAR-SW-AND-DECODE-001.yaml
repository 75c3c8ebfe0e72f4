id: PTO-AVS-SCALAR-SW-AND-DECODE-001
summary: "SW.AND: encoding"
instruction: SW.AND
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of sw.and.rl [x3], sp
    given: {sp: 0x4b5ec8f1d4f59430, x3: 0x84c, memory: {0x84c: 09156a08}}
    run: sw.and.rl [x3], sp
    expect: {memory: {0x84c: 00146000}}
  - name: the fields of sw.and.rl [s1], t#4
    given: {s1: 0x9a0, t: [24, 25, 26, 0x335864ff06710d47], memory: {0x9a0: f1ddbba6}}
    run: sw.and.rl [s1], t#4
    expect: {memory: {0x9a0: 410d3106}}
  - name: the fields of sw.and.f [a4], u#1
    given: {a4: 0x7b8, u: [0xc11fcb10851087bc], memory: {0x7b8: 07d28fa7}}
    run: sw.and.f [a4], u#1
    expect: {memory: {0x7b8: 04820085}}
  - name: the fields of sw.and.rlf [a7], x0
    given: {a7: 0x6e8, x0: 0x42345a09966daaed, memory: {0x6e8: 453f5012}}
    run: sw.and.rlf [a7], x0
    expect: {memory: {0x6e9: 2a40}}
  - name: the fields of sw.and [t#1], a5
    given: {a5: 0x2ba24a736e296dbb, t: [0x480], memory: {0x480: c914886c}}
    run: sw.and [t#1], a5
    expect: {memory: {0x480: 890408}}
  - name: the fields of sw.and.f [s8], ra
    given: {ra: 0x83c7c3dcb6323778, s8: 0x854, memory: {0x854: 3362e35e}}
    run: sw.and.f [s8], ra
    expect: {memory: {0x854: 30222216}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4dc, a1: 0x26c2a35812686724, memory: {0x4dc: 01d8561d}}
  cases:
  - name: bit 3 inverted
    run: 0x12313003
  - name: bit 5 inverted
    run: 0x1231302b
  - name: bit 6 inverted
    run: 0x1231304b
  - name: bit 7 inverted
    run: 0x1231308b
  - name: bit 8 inverted
    run: 0x1231310b
  - name: bit 9 inverted
    run: 0x1231320b
  - name: bit 10 inverted
    run: 0x1231340b
  - name: bit 11 inverted
    run: 0x1231380b
  - name: bit 14 inverted
    run: 0x1231700b
  - name: bit 26 inverted
    run: 0x1631300b
  - name: bit 31 inverted
    run: 0x9231300b
