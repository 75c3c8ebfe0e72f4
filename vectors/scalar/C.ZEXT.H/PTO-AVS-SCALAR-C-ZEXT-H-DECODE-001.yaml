id: PTO-AVS-SCALAR-C-ZEXT-H-DECODE-001
summary: "C.ZEXT.H: encoding"
instruction: C.ZEXT.H
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of c.zext.h u#1, ->t
    given: {u: [0xbacf9e129f94cb12]}
    run: c.zext.h u#1, ->t
    expect: {t: [0xcb12]}
  - name: the fields of c.zext.h s7, ->t
    given: {s7: 0x99e9528929dda25b}
    run: c.zext.h s7, ->t
    expect: {t: [0xa25b]}
  - name: the fields of c.zext.h s0, ->t
    given: {s0: 0x3f3a15575a6124b9}
    run: c.zext.h s0, ->t
    expect: {t: [0x24b9]}
  - name: the fields of c.zext.h a3, ->t
    given: {a3: 0xe8df32fad136c71}
    run: c.zext.h a3, ->t
    expect: {t: [0x6c71]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x8f314be8165cfcae}
  cases:
  - name: bit 12 inverted
    run: 0x709c
  - name: bit 14 inverted
    run: 0x209c
  - name: bit 15 inverted
    run: 0xe09c
