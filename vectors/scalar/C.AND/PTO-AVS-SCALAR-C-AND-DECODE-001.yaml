id: PTO-AVS-SCALAR-C-AND-DECODE-001
summary: "C.AND: encoding"
instruction: C.AND
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of c.and a2, x2, ->t
    given: {a2: 0x62b44bad3dd89715, x2: 0x3339410a645e0371}
    run: c.and a2, x2, ->t
    expect: {t: [0x2230410824580311]}
  - name: the fields of c.and a7, ra, ->t
    given: {a7: 0x5d15cb62e9dc9585, ra: 0x535617b745786ad}
    run: c.and a7, ra, ->t
    expect: {t: [0x515416260548485]}
  - name: the fields of c.and a5, sp, ->t
    given: {sp: 0x5d1de78f9425584d, a5: 0x5ec09c38cfdb83b9}
    run: c.and a5, sp, ->t
    expect: {t: [0x5c00840884010009]}
  - name: the fields of c.and s7, s1, ->t
    given: {s1: 0xd4b8e6e685a9815b, s7: 0x99115737aa381d58}
    run: c.and s7, s1, ->t
    expect: {t: [0x9010462680280158]}
  - name: the fields of c.and t#1, s6, ->t
    given: {s6: 0x7a9d3d6b5381a451, t: [0x2b3c8d51ff345e46]}
    run: c.and t#1, s6, ->t
    expect: {t: [0x2a1c0d4153000440, 0x2b3c8d51ff345e46]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  cases:
  - name: bit 3 inverted
    breaks: word-decodes
    given: {a0: 0xc2967e0761ad1b19, a1: 0x40f0632911f9a756}
    run: 0x18a0
    expect: {fault: IllegalInstruction}
